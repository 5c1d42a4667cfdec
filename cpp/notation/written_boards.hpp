#pragma once

#include <string_view>
#include <vector>

namespace hopslide {

/// A cell as it was written. It may hold anything.
struct WrittenCell {
  std::string_view text;
  int line;   ///< Counted from 1.
  int place;  ///< Its place among the cells of that line, counted from 1.
  int row;    ///< This goes up at every "/" and at every new line.
};

/// The cells of one board, in reading order. There is always at least one.
using WrittenBoard = std::vector<WrittenCell>;

/// Divides a text into boards, and the boards into cells. Every character but white space and "/" ends up in
/// a cell, and no cell is checked. It stops at the third board, since a puzzle has at most two.
std::vector<WrittenBoard> splitIntoBoards(std::string_view text);

}  // namespace hopslide
