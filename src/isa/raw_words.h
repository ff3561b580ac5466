// Instructions that are written as numbers, as in `.long 0xbf810000`.
#pragma once

#include "isa/decoder.h"
#include "isa/listing.h"

namespace gcnweave {

/// Turns the data that code runs into, or branches to, into the instructions that it spells.
void decodeRawWords(Listing &listing, Decoder &decoder, const Target &target,
                    bool keepsMachineCode);

} // namespace gcnweave
