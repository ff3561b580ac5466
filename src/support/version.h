// Which gcnweave this is.
#pragma once

#include <string>

namespace gcnweave {

std::string_view versionText();
/// Changes whenever the program does, also between builds of one version.
std::string buildIdentity();
/// A path with the size and time of the file that it leads to.
std::string fileIdentity(const std::string &path);

} // namespace gcnweave
