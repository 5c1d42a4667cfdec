#include "notation/raw_boards.hpp"

#include <algorithm>
#include <utility>

#include "notation/text.hpp"

namespace hopslide {
namespace {

void append(Grid& grid, const Row& row) {
  if (row.continues && !grid.rows.empty()) return grid.rows.back().append(row);
  grid.rows.push_back(row);
}

/// The "0 1 2" or "1 2 3" that a data frame puts over its columns.
bool isHeading(const Row& row, const Tally& board) {
  const auto skips = [](const Written& last, const Written& next) { return last.value + 1 != next.value; };
  return row.width() == board.width && row.width() > 2 && row.cells[0].value <= 1 &&
         std::ranges::adjacent_find(row.cells, skips) == row.cells.end();
}

/// Goes through the rows once, and gives each its place.
class Accountant {
 public:
  Accountant(Rows rows, const std::vector<Find>& finds) : rows_(rows), usual_(usualOf(finds)) {
    std::size_t at = 0;
    for (const Find& find : finds) {
      for (; at < find.first; ++at) place(at, &find);
      hear(rows[at]);
      for (Grid& grid = beginGrid(); at < find.end; ++at) append(grid, rows[at]);
      boardLine_ = rows[at - 1].line();
    }
    for (; at < rows.size(); ++at) place(at, nullptr);
  }

  Grids all;

 private:
  void hear(const Row& row) {
    for (const Name name : row.names) {
      pending_.names.push_back(name);
      if (name != Name::Other && name != Name::Step) isInOutput_ = name == Name::Output;
    }
  }

  Grid& beginGrid() {
    isInOutput_ = false;
    loose_ = Tally();
    return all.grids.emplace_back(std::exchange(pending_, {.sizeInTitle = pending_.sizeInTitle}));
  }

  /// Places a row that is in no board. `next` is the board after it, if there is one.
  void place(std::size_t at, const Find* next) {
    const Row& row = rows_[at];
    hear(row);
    const bool isJustBefore = next != nullptr && next->first == at + 1;
    const bool isBeside = next != nullptr && rows_[next->first].line() == row.line();
    if (!row.isBesideWords) {
      const bool isAlone = isJustBefore || at + 1 == rows_.size() || rows_[at + 1].line() > row.line();
      const bool isFullStop = row.line() == boardLine_ && row.joined() == U".";
      const bool isIndex = isBeside && (row.isRun ? row.width() <= 5 && !isRow(row) : row.width() == 1);
      if (isFullStop || isIndex || (isJustBefore && isHeading(row, next->tally))) return;
      if (!isAlone || !placeNumber(row, next, isJustBefore)) addLoose(row);
    } else if (const std::optional<Size> size = sizeIn(row.joined());
               size && (row.isRun || !row.isAnnounced)) {
      pending_.sizeInTitle = size;
    } else if (isPartOfBoard(row, isBeside || row.line() == boardLine_)) {
      addLoose(row);
    }
  }

  /// Whether it is as wide as a row of the boards.
  [[nodiscard]] bool isRow(const Row& row) const {
    return usual_ != nullptr && usual_->tally.rows > 1 && row.width() == usual_->tally.width &&
           row.width() > 1;
  }

  /// Takes a line for a sample's answer, a size, a header or a stray number, if it can be one.
  bool placeNumber(const Row& row, const Find* next, bool isJustBefore) {
    const Written number = row.asOneCell();
    const bool isNumber = (number.value >= 0 || number.text == U"-1") && number.text.size() <= 5;
    const std::optional<Size> size = sizeStatedBy(row);
    if (isNumber && isInOutput_) return true;
    if (size && next != nullptr && !pending_.size &&
        (next->tally.fits(*size) || (isJustBefore && !isNumber))) {
      pending_.size = size;
      return true;
    }
    if (!isNumber || usual_ == nullptr) return false;
    if (all.grids.empty() && !all.header && !pending_.size) {
      all.header = number;
      return true;
    }
    if (number.text.size() > 2 || isRow(row)) return false;
    if (!all.leftOut) all.leftOut = number;
    return true;
  }

  /// Whether cells beside words are too much like the boards to be a title's.
  bool isPartOfBoard(const Row& row, bool sharesLine) {
    if (row.line() != std::exchange(leftLine_, row.line())) left_ = Tally();
    if (usual_ == nullptr || row.isAnnounced) return row.isAnnounced && row.width() > 1;
    const Tally tally(row), &usual = usual_->tally;
    if (row.isRun && tally.strays() > 0)
      return sharesLine && usual.areFrogs() && 2 * tally.frogs + 2 >= usual.area();
    left_.add(row);
    if (usual.areFrogs()) return left_.frogs + left_.marks > 1 && left_.frogs > int{row.isRun && !sharesLine};
    return (sharesLine && isRow(row)) ||
           (!row.isRun && left_.distinct > 3 && 2 * left_.distinct > usual.area());
  }

  /// Cells that make no board go on as one, whose check names the fault. It ends where its tiles come again.
  void addLoose(const Row& row) {
    const bool hasRoom = usual_ != nullptr ? loose_.cells < usual_->tally.cells : !loose_.holdsMostOf(row);
    const bool goesOn = hasRoom && loose_.tiles > 0 && pending_.names.empty() &&
                        row.line() <= all.grids.back().rows.back().line() + 1;
    Grid& grid = goesOn ? all.grids.back() : beginGrid();
    append(grid, row);
    loose_.add(row);
    grid.isLoose = usual_ != nullptr;
    grid.isRemnant =
        grid.isLoose && (2 * loose_.cells < usual_->tally.cells || (loose_.cells < 4 && !loose_.areFrogs()));
  }

  Rows rows_;
  const Find* usual_;
  Grid pending_;
  Tally loose_;  ///< The last grid, if it is loose.
  Tally left_;   ///< What is left over on `leftLine_`.
  int leftLine_ = 0, boardLine_ = 0;
  bool isInOutput_ = false;
};

}  // namespace

Grids gridsOf(Rows rows, const std::vector<Find>& finds) { return Accountant(rows, finds).all; }

}  // namespace hopslide
