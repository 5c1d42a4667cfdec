#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzle/error.hpp"

namespace hopslide {

/// The cells of one row as they were written, and where.
struct Row {
  std::vector<std::u32string> cells;  ///< An empty spreadsheet cell is an empty string.
  int line = 0;
  bool isRunTogether = false;  ///< Written with nothing between its cells.
  bool followsBreak = false;   ///< Comes after an empty line, a title, a label or an arrow.
  bool isLabelledGoal = false;
};

/// The rows of cells in a text, without its titles, labels and comments.
Result<std::vector<Row>> rowsOf(std::string_view bytes);

}  // namespace hopslide
