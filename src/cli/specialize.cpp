#include "cli/invocation.h"
gcnweave::Status gcnweave::runSpecialize(const Invocation &, const Config &) { return InternalError; }
