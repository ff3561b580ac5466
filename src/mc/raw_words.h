// Instructions that are written as numbers, as in `.long 0xbf810000`.
#pragma once

#include "mc/decoder.h"
#include "mc/listing.h"

namespace gcnweave {

/// Turns the data that code runs into, or branches to, into the instructions that it spells.
void decodeRawWords(Listing &listing, Decoder &decoder, const Target &target,
                    bool keepsMachineCode);

} // namespace gcnweave
