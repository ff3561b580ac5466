// One self-contained page: the files of page/, with the report as JSON inside.
#include "report/views.h"
#include "support/embedded.h"

namespace gcnweave {

std::string reportHtml(const Report &report) {
  // With no '<' in it, nothing from the input can end the script element.
  std::string data;
  for (char c : reportJson(report, /*listings=*/true))
    data += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);

  std::string page;
  std::string_view rest = embeddedFile("src/report/page/page.html");
  for (size_t open = rest.find("{{"); open != std::string_view::npos; open = rest.find("{{")) {
    size_t close = rest.find("}}", open);
    std::string name(rest.substr(open + 2, close - open - 2));
    page.append(rest.substr(0, open))
        .append(name == "data" ? data : embeddedFile("src/report/page/" + name));
    rest.remove_prefix(close + 2);
  }
  return page.append(rest);
}

} // namespace gcnweave
