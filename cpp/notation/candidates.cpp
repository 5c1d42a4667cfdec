#include "notation/candidates.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

#include "notation/text.hpp"

namespace hopslide {
namespace {

bool isLabelled(const Row& row) {
  return std::ranges::any_of(row.names, [](Name name) { return name != Name::Other; });
}

/// As in "Spring 2013" and "Part B.", which spell the smallest boards.
bool isTitleCode(const Row& row) {
  if (!row.isRun || !row.before || row.before->text.size() < 2) return false;
  return row.width() == 2 ? row.cells[1].text == U"." : row.width() == 4 && numberIn(row.joined()) >= 0;
}

bool isNearlyBoard(const Tally& tally) {
  if (!tally.areFrogs())
    return tally.area() >= (tally.isRagged() ? 6 : 4) && 4 * tally.right() >= 3 * tally.area();
  return tally.rows == 1 && tally.frogs + tally.marks > 1 &&
         4 * (tally.cells - tally.frogs - tally.marks) <= tally.cells;
}

/// Calls `visit` with each find that begins at `first`.
void eachFind(Rows rows, std::size_t first, const auto& visit) {
  Find find{first, first, Tally()};
  Tally& tally = find.tally;
  const auto sharesLine = [&](std::size_t at) { return at > 0 && rows[at - 1].line() == rows[at].line(); };
  // A board that begins amid a line's rows ends on that line.
  const bool isAmid = sharesLine(first) && rows[first].names.empty() && rows[first - 1].width() > 1;
  bool hasWordsInside = false;
  for (std::size_t at = first; at < rows.size() && tally.cells < Tally::kMostCells; ++at) {
    const Row& row = rows[at];
    const bool isProse =
        row.isBesideWords && std::ranges::max(row.cells, {}, &Written::value).value < 0 && tally.tiles > 0;
    if (at > first && (row.isFirst || isProse || (isAmid && !sharesLine(at)))) return;
    tally.add(row, at > first && row.continues);
    find.end = at + 1;
    find.isBesideWords |= row.isBesideWords;
    find.breaks += int{row.isBesideWords} + int{at > first && row.line() > rows[at - 1].line() + 1};
    hasWordsInside |= at > first && row.followsWords;
    const bool isTitle = hasWordsInside ? !tally.isBoard() || tally.area() <= 4 || tally.isList()
                                        : at == first && isTitleCode(row);
    if (isNearlyBoard(tally) && !isTitle) visit(find);
    if (4 * (tally.cells - tally.distinct - 3) > tally.cells && !tally.areFrogs()) return;
  }
}

constexpr int kPerWorth = 32, kForSizeLine = 12, kForHole = 11, kMostForBreaks = 10;

/// An odd shape costs more than a cell brings, lest a number be joined to a board. The rest only breaks ties.
int scoreOf(const Find& find) {
  const Tally& tally = find.tally;
  return kPerWorth * (find.worth() - (tally.isOdd() ? 3 : 0)) - std::min(find.breaks, kMostForBreaks) -
         kForHole * (tally.area() - tally.cells);
}

/// The best way to cut the rows from one of them on.
struct Cut {
  enum class Opening : std::uint8_t { Other, SizeLine, Board } opening = Opening::Other;
  int score = 0;
  int boardScore = -1;  ///< Of the best that opens with a board,
  std::size_t end = 0;  ///< which ends here.
};

Find boardAt(Rows rows, std::size_t first, const Cut& cut) {
  Find found{first, first, Tally()};
  eachFind(rows.first(cut.end), first, [&](const Find& find) { found = find; });
  return found;
}

/// Works back from the last row. A board with slips neither begins nor ends before a row that `isClosed`.
std::vector<Find> bestCut(Rows rows, const std::vector<bool>& isClosed) {
  std::vector<Cut> best(rows.size() + 1);
  for (std::size_t first = rows.size(); first-- > 0;) {
    Cut& cut = best[first];
    const Cut& next = best[first + 1];
    eachFind(rows, first, [&](const Find& find) {
      const int score = scoreOf(find) + best[find.end].score;
      if (score > cut.boardScore && (find.tally.isBoard() || !(isClosed[first] || isClosed[find.end])))
        cut = {Cut::Opening::Board, score, score, find.end};
    });
    const auto prefer = [&](Cut::Opening opening, int score, int margin) {
      if (score + margin > cut.score) std::tie(cut.opening, cut.score) = std::pair(opening, score);
    };
    prefer(Cut::Opening::Other, next.score, 0);
    const auto size = next.end > 0 && !rows[first].isBesideWords && !rows[first].before
                          ? sizeStatedBy(rows[first])
                          : std::nullopt;
    if (size && boardAt(rows, first + 1, next).tally.fits(*size))
      prefer(Cut::Opening::SizeLine, next.boardScore + kForSizeLine, 1);
  }
  std::vector<Find> finds;
  for (std::size_t first = 0; first < rows.size();) {
    const Cut::Opening opening = best[first].opening;
    if (opening != Cut::Opening::Board) ++first;
    if (opening != Cut::Opening::Other) first = finds.emplace_back(boardAt(rows, first, best[first])).end;
  }
  return finds;
}

/// A title's numbers, a year or a column of line numbers can happen to be a board, but seldom one like the
/// others.
bool isChance(const Find& find, const Row& row, const Tally& usual, bool isOutsidePair) {
  const Tally& tally = find.tally;
  const bool isAlike = tally.areFrogs() == usual.areFrogs(),
             isAsLarge = isAlike && tally.area() == usual.area();
  if (row.isAnnounced || (isLabelled(row) && tally.isBoard() && tally.marks > 0) ||
      (isAsLarge && tally.isBoard()))
    return false;
  if (tally.width == 1 && !tally.areFrogs()) return !isAsLarge;
  if (!find.isBesideWords)
    return !tally.isBoard() && !isAsLarge && row.isRun && tally.tiles > 0 && tally.cells == 4;
  if (find.isSure())
    return tally.isOdd() && !isLabelled(row) && (isOutsidePair || 4 * tally.area() < 3 * usual.area());
  // Above or below a start and its goal, what follows a word that is no label is a title, whatever it holds.
  if (isOutsidePair && !isLabelled(row) && (row.cells[0].x > 0 || !row.names.empty())) return true;
  return !isAlike || 4 * tally.right() < 3 * usual.area() ||
         2 * tally.area() > 3 * usual.area() + (tally.rows > 1 ? 2 * tally.width : 0);
}

}  // namespace

bool Find::isSure() const {
  const bool isSpeltOut = tally.marks > 0 || tally.tiles == tally.cells || tally.area() > 8;
  return tally.isBoard() && (!isBesideWords || (isSpeltOut && tally.area() > (tally.areFrogs() ? 2 : 4)));
}

const Find* usualOf(const std::vector<Find>& finds) {
  const auto rank = [](const Find& find) {
    const Tally& tally = find.tally;
    return std::tuple(find.isSure() && (tally.width > 1 || tally.area() > 8),
                      !find.isBesideWords && tally.width > 1 && !find.isSure(),
                      tally.isBoard() && tally.marks > 0, tally.area());
  };
  return finds.empty() ? nullptr : &*std::ranges::max_element(finds, {}, rank);
}

std::vector<Find> boardsIn(Rows rows) {
  // Whole boards come first. One with slips may take such a board in, but not split it.
  std::vector<bool> isClosed(rows.size() + 1, true);
  std::vector<Find> finds = bestCut(rows, isClosed);
  isClosed.flip();
  for (const auto& find : finds) {
    for (std::size_t at = find.first + 1; at < find.end; ++at) isClosed[at] = true;
  }
  finds = bestCut(rows, isClosed);
  if (finds.empty()) return finds;

  const Find usual = *usualOf(finds);
  const auto isUsual = [&](const Find& find) {
    return find.tally.isBoard() && find.tally.area() == usual.tally.area();
  };
  std::vector<std::size_t> good;
  for (const Find& find : finds) {
    if (isUsual(find)) good.push_back(find.first);
  }
  const auto isOutsidePair = [&](const Find& find) {
    return good.size() == 2 && (find.first < good[0] || find.first > good[1]);
  };
  std::erase_if(finds, [&](const Find& find) {
    return find.first != usual.first && isChance(find, rows[find.first], usual.tally, isOutsidePair(find));
  });
  return finds;
}

}  // namespace hopslide
