#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "notation/rows.hpp"

namespace hopslide {

/// How a text arranges its boards. Every layout but the first is a guess, used only if it makes more of the
/// text parse as boards.
enum class TextLayout : std::uint8_t {
  Stacked,
  SideBySide,    ///< Each line holds a row from each of two boards, or two whole boards.
  NumberedRows,  ///< Each line begins with its number.
  IndexFirst,    ///< A flat square board follows one number, and may be followed by a few more.
  LengthLast,    ///< A flat square board is followed by a few numbers.
};

/// The rows as they would be if the boards were written one below another, with nothing else on their
/// lines.
struct RestackedRows {
  std::vector<Row> rows;
  std::optional<WrittenCell> ignoredNumber;  ///< The first cell that was dropped.
};
RestackedRows restack(std::vector<Row> rows, TextLayout layout);

/// Whether the rows hold every tile equally often, at least three times, on lines that are wide enough for
/// three grids side by side.
bool holdsManyBoardsAcross(Rows rows);

}  // namespace hopslide
