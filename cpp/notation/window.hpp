#pragma once

#include <span>
#include <vector>

#include "notation/text.hpp"

namespace hopslide {

/// A line of normalized text, and its number from 1.
struct Line {
  Text text;
  int number;
};
using Lines = std::span<const Line>;

/// A part of a text that is parsed at once. A long list is parsed as a series of overlapping windows, so
/// that the memory needed does not depend on its length, and junk is rejected without reading all of it.
class Window {
 public:
  /// Takes about `size` characters from `rest`, which begins on the given line. Blank lines are left out
  /// and are not counted.
  Window(Line rest, std::size_t size);

  [[nodiscard]] Lines lines() const { return lines_; }
  [[nodiscard]] bool isLast() const { return isLast_; }

  /// Whether a board that begins with this cell is too far from the window's end to be cut off by it.
  [[nodiscard]] bool isSettled(Text cell) const { return isLast_ || cell.data() < settledEnd_; }

  /// Returns the rest of the text, from the line that holds this cell. If that line is very long, the
  /// result begins at the cell itself.
  [[nodiscard]] Line restFrom(Text cell) const;

 private:
  std::vector<Line> lines_;
  const char32_t *settledEnd_, *textEnd_;
  bool isLast_;
};

}  // namespace hopslide
