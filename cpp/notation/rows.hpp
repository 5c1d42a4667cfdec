#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "notation/tokens.hpp"

namespace hopslide {

struct Size {
  int rows;
  int columns;
  bool operator==(const Size&) const = default;
};

/// What the words before a row call it.
enum class Label : std::uint8_t { None, Other, Start, Goal };

/// The cells of one row as they were written, and where.
struct Row {
  std::vector<std::u32string> cells;  ///< An empty spreadsheet cell is an empty string, but not at the ends.
  int line = 0;
  int column = 0;  ///< Of the first cell, in a spreadsheet.
  bool isEmptyBefore = false;
  bool isEmptyAfter = false;
  bool isTabbed = false;
  bool isRunTogether = false;  ///< Written with nothing between its cells.
  bool isBesideWords = false;
  Label label = Label::None;

  [[nodiscard]] int width() const { return static_cast<int>(cells.size()); }
  [[nodiscard]] std::u32string joined() const;
};
using Rows = std::span<const Row>;

/// "2x3", if the text is of that form.
std::optional<Size> sizeIn(std::u32string_view text);

/// The row that has a cell for each character of `text`.
Row spelledOut(std::u32string_view text, int line);

/// The rows in a stretch of one line. A word among its tokens is taken for a cell.
std::vector<Row> rowsIn(Tokens tokens, int line);

}  // namespace hopslide
