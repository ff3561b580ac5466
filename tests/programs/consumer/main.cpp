#include <gcnweave/gcnweave.h>

#include <iostream>
#include <iterator>

int main() {
  std::string before(std::istreambuf_iterator<char>(std::cin), {});
  try {
    gcnweave::Rewritten after = gcnweave::rewrite(before);
    std::cout << after.summary;
    return gcnweave::verify(before, after.assembly).proved ? 0 : 1;
  } catch (const gcnweave::Error &error) {
    std::cerr << error.what();
    return 2;
  }
}
