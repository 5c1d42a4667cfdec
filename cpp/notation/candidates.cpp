#include "notation/candidates.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "notation/text.hpp"

namespace hopslide {
namespace {

bool isLabelled(const Row& row) {
  return std::ranges::any_of(row.labels, [](Label label) { return label != Label::Other; });
}

/// Whether the row is part of a title, such as "Spring 2013" or "Part B.", that happens to spell a tiny
/// board.
bool isTitleCode(const Row& row) {
  if (!row.isUnspaced || !row.before || row.before->text.size() < 2) return false;
  return row.width() == 2 ? row.cells[1].text == U"." : row.width() == 4 && parseNumber(row.joined()) >= 0;
}

bool isNearlyBoard(const CellCounts& counts) {
  if (!counts.areFrogs())
    return counts.area() >= (counts.isRagged() ? 6 : 4) && 4 * counts.correctCells() >= 3 * counts.area();
  return counts.rows == 1 && counts.frogs + counts.gapMarks > 1 &&
         4 * (counts.cells - counts.frogs - counts.gapMarks) <= counts.cells;
}

/// Calls `visit` with each candidate that begins at row `first`.
void forEachCandidate(Rows rows, std::size_t first, const auto& visit) {
  Candidate candidate{first, first, CellCounts()};
  CellCounts& counts = candidate.counts;
  const auto sharesLine = [&](std::size_t at) { return at > 0 && rows[at - 1].line() == rows[at].line(); };
  // A board that begins in the middle of a line must end on that line.
  const bool startsMidLine = sharesLine(first) && rows[first].labels.empty() && rows[first - 1].width() > 1;
  bool hasWordsInside = false;
  for (std::size_t at = first; at < rows.size() && counts.cells < CellCounts::kCountLimit; ++at) {
    const Row& row = rows[at];
    const bool isProse = row.isBesideWords &&
                         std::ranges::max(row.cells, {}, &WrittenCell::value).value < 0 && counts.tiles > 0;
    if (at > first && (row.startsBoard || isProse || (startsMidLine && !sharesLine(at)))) return;
    counts.add(row, at > first && row.continues);
    candidate.end = at + 1;
    candidate.isBesideWords |= row.isBesideWords;
    candidate.breaks += int{row.isBesideWords} + int{at > first && row.line() > rows[at - 1].line() + 1};
    hasWordsInside |= at > first && row.followsWords;
    const bool isTitle = hasWordsInside ? !counts.isValidBoard() || counts.area() <= 4 || counts.isList()
                                        : at == first && isTitleCode(row);
    if (isNearlyBoard(counts) && !isTitle) visit(candidate);
    if (4 * (counts.cells - counts.distinct - 3) > counts.cells && !counts.areFrogs()) return;
  }
}

/// The weights in a partition's score. A hole is a cell that was not written at all.
constexpr int kScoreScale = 32, kSizeLineBonus = 12, kHolePenalty = 11, kMaxBreakPenalty = 10;

/// An irregular shape costs more than one cell gains, so that a stray number is not joined to a board. The
/// other terms only break ties.
int partitionScore(const Candidate& candidate) {
  const CellCounts& counts = candidate.counts;
  return kScoreScale * (candidate.score() - (counts.hasIrregularShape() ? 3 : 0)) -
         std::min(candidate.breaks, kMaxBreakPenalty) - kHolePenalty * (counts.area() - counts.cells);
}

/// The best way to divide the rows into boards, from one row to the end of the text.
struct Partition {
  enum class FirstItem : std::uint8_t { Other, SizeLine, Board } firstItem = FirstItem::Other;
  int score = 0;
  int boardScore = -1;  ///< The best score of a partition that begins with a board.
  std::size_t end = 0;  ///< The row at which that board ends.
};

Candidate boardAt(Rows rows, std::size_t first, const Partition& partition) {
  Candidate found{first, first, CellCounts()};
  forEachCandidate(rows.first(partition.end), first, [&](const Candidate& candidate) { found = candidate; });
  return found;
}

/// Finds the best partition by dynamic programming, from the last row to the first. A board with typos may
/// not begin or end just before a row for which `isProtected` is set.
std::vector<Candidate> bestPartition(Rows rows, const std::vector<bool>& isProtected) {
  std::vector<Partition> best(rows.size() + 1);
  for (std::size_t first = rows.size(); first-- > 0;) {
    Partition& partition = best[first];
    const Partition& next = best[first + 1];
    forEachCandidate(rows, first, [&](const Candidate& candidate) {
      const int score = partitionScore(candidate) + best[candidate.end].score;
      if (score > partition.boardScore &&
          (candidate.counts.isValidBoard() || !(isProtected[first] || isProtected[candidate.end])))
        partition = {Partition::FirstItem::Board, score, score, candidate.end};
    });
    const auto prefer = [&](Partition::FirstItem firstItem, int score, int margin) {
      if (score + margin > partition.score)
        std::tie(partition.firstItem, partition.score) = std::pair(firstItem, score);
    };
    prefer(Partition::FirstItem::Other, next.score, 0);
    const auto size = next.end > 0 && !rows[first].isBesideWords && !rows[first].before
                          ? parseSizeLine(rows[first])
                          : std::nullopt;
    if (size && boardAt(rows, first + 1, next).counts.fits(*size))
      prefer(Partition::FirstItem::SizeLine, next.boardScore + kSizeLineBonus, 1);
  }
  std::vector<Candidate> candidates;
  for (std::size_t first = 0; first < rows.size();) {
    const Partition::FirstItem firstItem = best[first].firstItem;
    if (firstItem != Partition::FirstItem::Board) ++first;
    if (firstItem != Partition::FirstItem::Other)
      first = candidates.emplace_back(boardAt(rows, first, best[first])).end;
  }
  return candidates;
}

/// The numbers in a title, a year or a column of line numbers can form a board by chance, but such a board
/// is rarely like the others in the text.
bool isCoincidence(const Candidate& candidate, const Row& row, const CellCounts& reference,
                   bool isOutsidePair) {
  const CellCounts& counts = candidate.counts;
  const bool isAlike = counts.areFrogs() == reference.areFrogs(),
             isAsLarge = isAlike && counts.area() == reference.area();
  if (row.followsRoleLabel || (isLabelled(row) && counts.isValidBoard() && counts.gapMarks > 0) ||
      (isAsLarge && counts.isValidBoard()))
    return false;
  if (counts.width == 1 && !counts.areFrogs()) return !isAsLarge;
  if (!candidate.isBesideWords)
    return !counts.isValidBoard() && !isAsLarge && row.isUnspaced && counts.tiles > 0 && counts.cells == 4;
  if (candidate.isCertain())
    return counts.hasIrregularShape() && !isLabelled(row) &&
           (isOutsidePair || 4 * counts.area() < 3 * reference.area());
  // Above or below a start and its goal, anything that follows a word other than a known label is a title.
  if (isOutsidePair && !isLabelled(row) && (row.cells[0].x > 0 || !row.labels.empty())) return true;
  return !isAlike || 4 * counts.correctCells() < 3 * reference.area() ||
         2 * counts.area() > 3 * reference.area() + (counts.rows > 1 ? 2 * counts.width : 0);
}

}  // namespace

bool Candidate::isCertain() const {
  const bool isExplicit = counts.gapMarks > 0 || counts.tiles == counts.cells || counts.area() > 8;
  return counts.isValidBoard() &&
         (!isBesideWords || (isExplicit && counts.area() > (counts.areFrogs() ? 2 : 4)));
}

const Candidate* referenceCandidate(const std::vector<Candidate>& candidates) {
  const auto rank = [](const Candidate& candidate) {
    const CellCounts& counts = candidate.counts;
    return std::tuple(candidate.isCertain() && (counts.width > 1 || counts.area() > 8),
                      !candidate.isBesideWords && counts.width > 1 && !candidate.isCertain(),
                      counts.isValidBoard() && counts.gapMarks > 0, counts.area());
  };
  return candidates.empty() ? nullptr : &*std::ranges::max_element(candidates, {}, rank);
}

std::vector<Candidate> findCandidates(Rows rows) {
  // The first pass finds only valid boards. In the second, a board with typos may contain a valid board but
  // may not split one.
  std::vector<bool> isProtected(rows.size() + 1, true);
  std::vector<Candidate> candidates = bestPartition(rows, isProtected);
  isProtected.flip();
  for (const auto& candidate : candidates) {
    for (std::size_t at = candidate.first + 1; at < candidate.end; ++at) isProtected[at] = true;
  }
  candidates = bestPartition(rows, isProtected);
  if (candidates.empty()) return candidates;

  const Candidate reference = *referenceCandidate(candidates);
  const auto isLikeReference = [&](const Candidate& candidate) {
    return candidate.counts.isValidBoard() && candidate.counts.area() == reference.counts.area();
  };
  std::vector<std::size_t> validStarts;
  for (const Candidate& candidate : candidates) {
    if (isLikeReference(candidate)) validStarts.push_back(candidate.first);
  }
  const auto isOutsidePair = [&](const Candidate& candidate) {
    return validStarts.size() == 2 && (candidate.first < validStarts[0] || candidate.first > validStarts[1]);
  };
  std::erase_if(candidates, [&](const Candidate& candidate) {
    return candidate.first != reference.first &&
           isCoincidence(candidate, rows[candidate.first], reference.counts, isOutsidePair(candidate));
  });
  return candidates;
}

}  // namespace hopslide
