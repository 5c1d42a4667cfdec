#include "notation/raw_boards.hpp"

#include <algorithm>
#include <utility>

#include "notation/text.hpp"

namespace hopslide {
namespace {

void append(RawBoard& raw, const Row& row) {
  if (row.continues && !raw.rows.empty()) return raw.rows.back().append(row);
  raw.rows.push_back(row);
}

/// Whether the row is the "0 1 2" or "1 2 3" that a data frame prints above its columns.
bool isHeading(const Row& row, const CellCounts& board) {
  const auto skips = [](const WrittenCell& last, const WrittenCell& next) {
    return last.value + 1 != next.value;
  };
  return row.width() == board.width && row.width() > 2 && row.cells[0].value <= 1 &&
         std::ranges::adjacent_find(row.cells, skips) == row.cells.end();
}

/// Goes through the rows once and decides what each one is: part of a board, a size, a header, a title or a
/// leftover.
class RowClassifier {
 public:
  RowClassifier(Rows rows, const std::vector<Candidate>& candidates)
      : rows_(rows), reference_(referenceCandidate(candidates)) {
    std::size_t at = 0;
    for (const Candidate& candidate : candidates) {
      for (; at < candidate.first; ++at) classify(at, &candidate);
      recordLabels(rows[at]);
      for (RawBoard& raw = beginBoard(); at < candidate.end; ++at) append(raw, rows[at]);
      boardLine_ = rows[at - 1].line();
    }
    for (; at < rows.size(); ++at) classify(at, nullptr);
  }

  RawBoards all;

 private:
  void recordLabels(const Row& row) {
    for (const Label label : row.labels) {
      pending_.labels.push_back(label);
      if (label != Label::Other && label != Label::Step) isInOutput_ = label == Label::Output;
    }
  }

  RawBoard& beginBoard() {
    isInOutput_ = false;
    leftover_ = CellCounts();
    return all.rawBoards.emplace_back(std::exchange(pending_, {.sizeInTitle = pending_.sizeInTitle}));
  }

  /// Classifies a row that is not in any candidate. `next` is the candidate after it, if there is one.
  void classify(std::size_t at, const Candidate* next) {
    const Row& row = rows_[at];
    recordLabels(row);
    const bool isJustBefore = next != nullptr && next->first == at + 1;
    const bool isBeside = next != nullptr && rows_[next->first].line() == row.line();
    if (!row.isBesideWords) {
      const bool isAlone = isJustBefore || at + 1 == rows_.size() || rows_[at + 1].line() > row.line();
      const bool isFullStop = row.line() == boardLine_ && row.joined() == U".";
      const bool isIndex =
          isBeside && (row.isUnspaced ? row.width() <= 5 && !hasBoardWidth(row) : row.width() == 1);
      if (isFullStop || isIndex || (isJustBefore && isHeading(row, next->counts))) return;
      if (!isAlone || !classifyNumber(row, next, isJustBefore)) addLeftover(row);
    } else if (const std::optional<Size> size = parseSize(row.joined());
               size && (row.isUnspaced || !row.followsRoleLabel)) {
      pending_.sizeInTitle = size;
    } else if (isPartOfBoard(row, isBeside || row.line() == boardLine_)) {
      addLeftover(row);
    }
  }

  /// Whether the row is as wide as a row of the reference board.
  [[nodiscard]] bool hasBoardWidth(const Row& row) const {
    return reference_ != nullptr && reference_->counts.rows > 1 && row.width() == reference_->counts.width &&
           row.width() > 1;
  }

  /// Tries to treat the row as a sample's answer, a size, a header or a stray number. Returns whether that
  /// worked.
  bool classifyNumber(const Row& row, const Candidate* next, bool isJustBefore) {
    const WrittenCell number = row.asOneCell();
    const bool isNumber = (number.value >= 0 || number.text == U"-1") && number.text.size() <= 5;
    const std::optional<Size> size = parseSizeLine(row);
    if (isNumber && isInOutput_) return true;
    if (size && next != nullptr && !pending_.size &&
        (next->counts.fits(*size) || (isJustBefore && !isNumber))) {
      pending_.size = size;
      return true;
    }
    if (!isNumber || reference_ == nullptr) return false;
    if (all.rawBoards.empty() && !all.header && !pending_.size) {
      all.header = number;
      return true;
    }
    if (number.text.size() > 2 || hasBoardWidth(row)) return false;
    if (!all.ignoredNumber) all.ignoredNumber = number;
    return true;
  }

  /// Whether cells that share a line with words look too much like the boards to be part of a title.
  bool isPartOfBoard(const Row& row, bool sharesLine) {
    if (row.line() != std::exchange(leftoverLine_, row.line())) lineLeftover_ = CellCounts();
    if (reference_ == nullptr || row.followsRoleLabel) return row.followsRoleLabel && row.width() > 1;
    const CellCounts counts(row), &reference = reference_->counts;
    if (row.isUnspaced && counts.unknownSymbols() > 0)
      return sharesLine && reference.areFrogs() && 2 * counts.frogs + 2 >= reference.area();
    lineLeftover_.add(row);
    if (reference.areFrogs())
      return lineLeftover_.frogs + lineLeftover_.gapMarks > 1 &&
             lineLeftover_.frogs > int{row.isUnspaced && !sharesLine};
    return (sharesLine && hasBoardWidth(row)) ||
           (!row.isUnspaced && lineLeftover_.distinct > 3 && 2 * lineLeftover_.distinct > reference.area());
  }

  /// Leftover cells are collected as a board anyway, so that validating it reports what is wrong. That
  /// board ends where its tiles start to repeat.
  void addLeftover(const Row& row) {
    const bool hasRoom =
        reference_ != nullptr ? leftover_.cells < reference_->counts.cells : !leftover_.holdsMostOf(row);
    const bool continuesBoard = hasRoom && leftover_.tiles > 0 && pending_.labels.empty() &&
                                row.line() <= all.rawBoards.back().rows.back().line() + 1;
    RawBoard& raw = continuesBoard ? all.rawBoards.back() : beginBoard();
    append(raw, row);
    leftover_.add(row);
    raw.isLeftover = reference_ != nullptr;
    raw.isFragment = raw.isLeftover && (2 * leftover_.cells < reference_->counts.cells ||
                                        (leftover_.cells < 4 && !leftover_.areFrogs()));
  }

  Rows rows_;
  const Candidate* reference_;
  RawBoard pending_;
  CellCounts leftover_;      ///< The counts for the last board, if it is made of leftovers.
  CellCounts lineLeftover_;  ///< The counts for the cells left over on `leftoverLine_`.
  int leftoverLine_ = 0, boardLine_ = 0;
  bool isInOutput_ = false;
};

}  // namespace

RawBoards collectRawBoards(Rows rows, const std::vector<Candidate>& candidates) {
  return RowClassifier(rows, candidates).all;
}

}  // namespace hopslide
