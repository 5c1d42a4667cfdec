#include "notation/window.hpp"

#include <algorithm>

namespace hopslide {
namespace {

/// No board takes more characters than this, even in a drawn table.
constexpr std::size_t kMargin = std::size_t{4} * 1024;

}  // namespace

Window::Window(Line rest, std::size_t size)
    : settledEnd_(rest.text.data()), textEnd_(rest.text.data() + rest.text.size()) {
  auto [text, number] = rest;
  for (std::size_t taken = 0; !text.empty() && taken < size;) {
    Text line = text.substr(0, size - taken);
    line = line.substr(0, line.find('\n'));
    if (const std::size_t length = line.find_last_not_of(U" \t") + 1; length > 0) {
      lines_.push_back({line, number});
      if (taken + kMargin < size) settledEnd_ = line.data() + std::min(length, size - kMargin - taken);
      taken += length + 1;
    }
    text.remove_prefix(line.size());
    if (!text.starts_with('\n')) continue;
    text.remove_prefix(1);
    ++number;
  }
  isLast_ = text.empty();
}

Line Window::restFrom(Text cell) const {
  const auto beginsLater = [&](const Line& line) { return line.text.data() > cell.data(); };
  const Line& line = std::ranges::find_if(lines_, beginsLater)[-1];
  const bool isNear = static_cast<std::size_t>(cell.data() - line.text.data()) < kMargin;
  return {Text(isNear ? line.text.data() : cell.data(), textEnd_), line.number};
}

}  // namespace hopslide
