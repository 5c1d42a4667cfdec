#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "notation/rows.hpp"

namespace hopslide {

/// How a text lays out its boards. All but the first are guesses, taken only if they make more of it boards.
enum class TextLayout : std::uint8_t {
  Stacked,
  SideBySide,    ///< Each line holds a row, or the whole, of two boards.
  NumberedRows,  ///< Each line begins with its number.
  IndexFirst,    ///< A flat square follows one number, and perhaps comes before a few.
  LengthLast,    ///< A flat square comes before a few numbers.
};

/// Rows as they would be if their boards were stacked, with nothing else on their lines.
struct RestackedRows {
  std::vector<Row> rows;
  std::optional<WrittenCell> ignoredNumber;  ///< The first cell that is in no row now.
};
RestackedRows restack(std::vector<Row> rows, TextLayout layout);

}  // namespace hopslide
