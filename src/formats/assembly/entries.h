// Every way into the code. A function is proved from its first instruction, under its own
// descriptor, so one that can be entered in any other way must stay as it is.
#pragma once

#include "formats/assembly/file.h"

namespace gcnweave {

/// The labels whose address an instruction takes, and that no branch names.
std::set<std::string> labelsOnlyCalled(const Listing &listing);

/// Sets `whyFixed`. The file must still hold its functions that have no instructions.
void fixWhatIsEnteredElsewhere(AsmFile &file);

} // namespace gcnweave
