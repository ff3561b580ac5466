#include "wrapper/settings.h"

#include "support/diagnostic.h"
#include "wrapper/plan.h"

#include <algorithm>
#include <array>

namespace gcnweave {
namespace {

constexpr std::string_view Prefix = "--gcnweave-";

struct Setting {
  std::string_view name;
  const char *variable;
  std::string WrapperSettings::*field;
};

constexpr std::array Table = {
    Setting{"compiler", "GCNWEAVE_HIPCC", &WrapperSettings::compiler},
    Setting{"flags", "GCNWEAVE_FLAGS", &WrapperSettings::flags},
    Setting{"dump-dir", "GCNWEAVE_DUMP_DIR", &WrapperSettings::dumpFolder},
    Setting{"summary", "GCNWEAVE_SUMMARY", &WrapperSettings::summary},
    Setting{"disable", "GCNWEAVE_DISABLE", &WrapperSettings::disable}};

} // namespace

WrapperSettings::WrapperSettings(Command &arguments) {
  for (const Setting &setting : Table)
    this->*setting.field = environmentValue(setting.variable);
  std::erase_if(arguments, [&](const std::string &word) {
    if (!word.starts_with(Prefix))
      return false;
    size_t sign = word.find('=');
    std::string name = word.substr(Prefix.size(), sign - Prefix.size());
    const auto *setting = std::ranges::find(Table, name, &Setting::name);
    // A key means something only to the cache.
    if (setting == Table.end() && name != "key")
      throw InputError("usage", "unknown option '" + word + "'");
    if (setting != Table.end())
      this->*setting->field = sign == std::string::npos ? "1" : word.substr(sign + 1);
    return true;
  });
  disable = disable == "0" ? "" : disable;
}

void WrapperSettings::exportAll() const {
  for (const Setting &setting : Table)
    setenv(setting.variable, (this->*setting.field).c_str(), /*replace=*/1);
}

Command WrapperSettings::asArguments() const {
  Command words;
  for (const Setting &setting : Table)
    if (!(this->*setting.field).empty())
      words.push_back(std::string(Prefix).append(setting.name) + "=" + this->*setting.field);
  return words;
}

bool WrapperSettings::isStrict() const { return Job{splitWords(flags)}.has("--strict"); }

} // namespace gcnweave
