#include "notation/written_boards.hpp"

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <span>

#include "notation/text.hpp"
#include "puzzle/board.hpp"

namespace hopslide {
namespace {

constexpr std::size_t kMaxBoards = 3;
constexpr std::string_view kTileDigits = "123456789";

/// Whether a line is one row of frogs with spaces between its cups: "W * B".
bool isSpacedFrogs(std::string_view line) {
  return containsAnyOf(line, "WwBb") && !containsAnyOf(line, kTileDigits) &&
         std::ranges::all_of(splitWords(line), [](std::string_view word) { return word.size() == 1; });
}

/// Whether a word is a board by itself: "12345678." or "W*B". A shorter word among tiles is a row such as
/// "123", or a mistyped cell.
bool isWholeBoard(std::string_view word, bool isAmongTiles) {
  if (word.contains('/')) return false;
  if (word.size() > 4) return true;
  const bool isFrogs = containsAnyOf(word, "WwBb*") && !containsAnyOf(word, kTileDigits);
  return isFrogs && (word.size() > 1 || !isAmongTiles);
}

/// Returns how many cells belong to the first of the grids that are written one after another. A wrong answer
/// here cannot give a wrong puzzle, because a start and a goal are only both valid if each has half of the
/// cells. The aim is that a typo is reported where it is.
std::size_t lengthOfFirstGrid(std::span<const WrittenCell> cells) {
  std::bitset<kMaxCells> seen;
  for (const WrittenCell& cell : cells) seen.set(std::clamp(parseNumber(cell.text), 0, kMaxCells - 1));
  const auto different = static_cast<int>(seen.count());
  const auto count = static_cast<int>(cells.size());
  // Even a 2×2 with a typo repeats three cells of the grid before it.
  if (count - different < 3 || different < 3) return count;
  if (cells.front().line == cells.back().line) return count / 2;

  // A grid holds each tile once, so it ends with the line that brings it nearest to that many cells.
  int best = count;
  for (int length = 1; length < count; ++length) {
    const bool endsLine = cells[length - 1].line != cells[length].line;
    if (endsLine && (best == count || std::abs(length - different) < std::abs(best - different)))
      best = length;
  }
  return best;
}

class Splitter {
 public:
  void addLine(std::string_view line) {
    ++line_;
    ++row_;
    place_ = 0;
    const std::vector<std::string_view> words = splitWords(line);
    if (isSpacedFrogs(line)) return addBoard(words);

    const bool isAmongTiles = containsAnyOf(line, kTileDigits);
    // No tile has three digits, so on a line such as "123/456/78." each character is a cell.
    const bool isUnspaced = std::ranges::all_of(splitWords(line, " \t\r\v\f/"),
                                                [](std::string_view part) { return part.size() > 2; });
    for (const std::string_view word : words) {
      if (isWholeBoard(word, isAmongTiles)) {
        addBoard(splitCharacters(word));
      } else {
        addToGrids(word, isUnspaced);
      }
    }
  }

  std::vector<WrittenBoard> finish() {
    endGrids();
    return boards_;
  }

 private:
  void addCell(std::string_view text, WrittenBoard& board) { board.push_back({text, line_, ++place_, row_}); }

  void addBoard(const std::vector<std::string_view>& cells) {
    endGrids();
    if (boards_.size() == kMaxBoards) return;
    boards_.emplace_back();
    for (const std::string_view cell : cells) addCell(cell, boards_.back());
  }

  void addToGrids(std::string_view word, bool isUnspaced) {
    bool followsSlash = false;
    for (const std::string_view part : split(word, "/")) {
      if (followsSlash) ++row_;
      followsSlash = true;
      if (isUnspaced) {
        for (const std::string_view cell : splitCharacters(part)) addCell(cell, gridCells_);
      } else if (!part.empty()) {
        addCell(part, gridCells_);
      }
    }
  }

  void endGrids() {
    for (std::span<const WrittenCell> rest = gridCells_; !rest.empty() && boards_.size() < kMaxBoards;) {
      const std::span<const WrittenCell> grid = rest.first(lengthOfFirstGrid(rest));
      boards_.emplace_back(grid.begin(), grid.end());
      rest = rest.subspan(grid.size());
    }
    gridCells_.clear();
  }

  std::vector<WrittenBoard> boards_;
  /// The cells since the last whole board. They may be those of several grids.
  WrittenBoard gridCells_;
  int line_ = 0, place_ = 0, row_ = 0;
};

}  // namespace

std::vector<WrittenBoard> splitIntoBoards(std::string_view text) {
  Splitter splitter;
  for (const std::string_view line : split(text, "\n")) splitter.addLine(line);
  return splitter.finish();
}

}  // namespace hopslide
