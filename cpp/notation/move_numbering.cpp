#include "notation/move_numbering.hpp"

#include <algorithm>

namespace hopslide {

std::u32string withoutNumbering(Text line) {
  constexpr Text kNumerals = U"0123456789一二三四五六七八九十";
  const auto endOfNumber = [&](std::size_t at) {
    return std::min(line.find_first_not_of(kNumerals, at), line.size());
  };
  // A label's mark follows its number directly, or after one character as in "第1步:".
  const std::size_t first = line.find_first_of(kNumerals), firstEnd = endOfNumber(first),
                    mark = line.find_first_of(U":).", firstEnd);
  if (mark > firstEnd + 1) return std::u32string(line);
  const Text heading = line.substr(0, first), prefix = heading.substr(heading.find_last_of(U":=") + 1),
             suffix = line.substr(firstEnd, mark + 1 - firstEnd);
  const int firstNumber = parseNumber(line.substr(first, firstEnd - first));

  std::u32string blanked(line);
  int labels = 0;
  std::size_t lastEnd = 0;
  for (std::size_t at = first; at != Text::npos; at = line.find_first_of(kNumerals, endOfNumber(at))) {
    const Text number = line.substr(at, endOfNumber(at) - at);
    const std::size_t begin = at - prefix.size(), end = at + number.size() + suffix.size();
    if (!line.substr(0, at).ends_with(prefix) || !line.substr(at + number.size()).starts_with(suffix))
      continue;
    // Chinese numerals are not parsed, so any of them counts as the next number.
    const int next = firstNumber < 0 ? firstNumber : firstNumber + labels;
    if (parseNumber(number) != next) continue;
    const bool followsMove = at == first || line.find_first_not_of(' ', lastEnd) < begin;
    // A digit straight after a point is part of a board, as in "1.23".
    const bool precedesMove =
        line.find_first_not_of(' ', end) != Text::npos && !(suffix.ends_with('.') && isDigit(line[end]));
    if (!followsMove || !precedesMove) continue;
    blanked.replace(begin, end - begin, end - begin, ' ');
    lastEnd = end;
    ++labels;
  }
  return labels > 1 ? blanked : std::u32string(line);
}

}  // namespace hopslide
