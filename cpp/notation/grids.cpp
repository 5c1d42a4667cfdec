#include "notation/grids.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

#include "notation/text.hpp"

namespace hopslide {
namespace {

void append(Grid& grid, Row row, bool continues) {
  if (!continues) return grid.rows.push_back(std::move(row));
  Row& last = grid.rows.back();
  if (row.before) last.cells.push_back(*row.before);
  last.cells.insert(last.cells.end(), row.cells.begin(), row.cells.end());
  last.after = row.after;
}

/// Goes through the rows once, and gives each its place.
class Accountant {
 public:
  Accountant(Rows rows, const std::vector<Find>& finds) : usual_(usualOf(finds)) {
    auto next = finds.begin();
    for (std::size_t at = 0; at < rows.size(); ++at) {
      const bool isFound = next != finds.end() && next->first == at;
      hear(rows[at].names);
      if (isFound) {
        addBoard(rows, *next);
        at = next++->end - 1;
      } else {
        const Row* board = next != finds.end() ? &rows[next->first] : nullptr;
        const bool isShared = at + 1 < rows.size() && rows[at + 1].line() == rows[at].line() && &rows[at + 1] != board;
        place(rows[at], board, board != nullptr ? &next->tally : nullptr, isShared);
      }
    }
  }

  Grids all;

 private:
  void hear(const std::vector<Name>& names) {
    for (const Name name : names) {
      pending_.names.push_back(name);
      if (name != Name::Other && name != Name::Step) isInOutput_ = name == Name::Output;
    }
  }

  Grid& beginGrid() {
    all.grids.push_back(std::exchange(pending_, {.sizeInTitle = pending_.sizeInTitle}));
    isInOutput_ = false;
    loose_ = {};
    return all.grids.back();
  }

  void addBoard(Rows rows, const Find& find) {
    Grid& grid = beginGrid();
    for (std::size_t at = find.first, last = at; at < find.end; ++at) {
      if (find.skipsNumbering && rows[at].mayBeNumbering) continue;
      append(grid, rows[at], rows[at].continues && last + 1 == at);
      last = at;
    }
    lastBoardLine_ = grid.rows.back().line();
  }

  /// Places a row that is in no board. `board` is the first row of the next board, if there is one.
  void place(const Row& row, const Row* board, const Tally* tally, bool isShared) {
    const std::optional<Size> size = sizeStatedBy(row);
    const bool isOneToken = row.isRun || row.width() == 1;
    const bool isNumber = isOneToken && !isShared && (usual_ != nullptr || isInOutput_) && (row.joined() == U"-1" || numberIn(row.joined()) >= 0);
    const bool isShort = isOneToken && row.width() <= 2 && !(row.width() == 2 && usual_ != nullptr && usual_->tally.width == 2);
    if (row.isBesideWords) {
      if (const auto titled = sizeIn(row.joined())) pending_.sizeInTitle = titled;
      if (!(row.isRun && sizeIn(row.joined())) && isPartOfBoard(row, board)) addLoose(row);
      return;
    }
    const bool isBullet = board != nullptr && board->line() == row.line() && (isShort || row.mayBeNumbering || (isNumber && row.width() <= 5));
    const bool isFullStop = row.line() == lastBoardLine_ && row.joined() == U".";
    const auto countsOn = [](const Written& last, const Written& next) { return last.value + 1 == next.value; };
    const bool isHeading = board == &row + 1 && row.width() == tally->width && row.width() > 2 && row.cells[0].value <= 1 &&
                           std::ranges::adjacent_find(row.cells, std::not_fn(countsOn)) == row.cells.end();
    if (isBullet || isHeading || isFullStop || (isNumber && isInOutput_ && row.width() <= 3)) return;
    if (size && tally != nullptr && !pending_.size && (tally->fits(*size) || (board == &row + 1 && !isNumber))) {
      pending_.size = size;
    } else if (isNumber && all.grids.empty() && !all.header && !all.leftOut && !pending_.size && row.width() <= 5) {
      all.header = row.asOneCell();
    } else if (isNumber && isShort) {
      if (!all.leftOut) all.leftOut = row.asOneCell();
    } else {
      addLoose(row);
    }
  }

  /// Whether cells beside words are too much like the boards to be a title's.
  bool isPartOfBoard(const Row& row, const Row* board) {
    if (row.line() != std::exchange(leftLine_, row.line())) left_ = {};
    const bool isWord = row.isRun && std::ranges::count(row.cells, kStray, &Written::value) > 0;
    if (!isWord) left_.add(row, false);
    if (usual_ == nullptr || row.isAnnounced) return row.isAnnounced && row.width() > 1;
    const Tally& usual = usual_->tally;
    const bool sharesLine = row.line() == lastBoardLine_ || (board != nullptr && board->line() == row.line());
    if (usual.areFrogs()) return isWord ? sharesLine && 2 * Tally(row).frogs + 2 >= usual.area() : left_.frogs + left_.marks > 1 + int{left_.marks > 0 && row.width() == 1} && left_.frogs > int{row.isRun && !sharesLine};
    return (sharesLine && !usual.isList() && row.width() == usual.width && !row.mayBeNumbering) ||
           (!row.isRun && left_.distinct > 3 && 2 * left_.distinct > usual.area());
  }

  /// Cells that make no board go on as one, whose check names the fault. It ends where its tiles come again.
  void addLoose(const Row& row) {
    const bool goesOn = loose_.tiles > 0 && pending_.names.empty() && row.line() <= all.grids.back().rows.back().line() + 1 &&
                        (usual_ != nullptr ? loose_.cells < usual_->tally.cells : !loose_.holdsMostOf(row));
    Grid& grid = goesOn ? all.grids.back() : beginGrid();
    append(grid, row, goesOn && row.continues);
    loose_.add(row, goesOn && row.continues);
    grid.isLoose = usual_ != nullptr;
    grid.isRemnant = usual_ != nullptr && (2 * loose_.cells < usual_->tally.cells || (loose_.cells < 4 && !loose_.areFrogs()));
  }

  const Find* usual_;
  Grid pending_;
  Tally loose_;  ///< The last grid, if it is loose.
  Tally left_;   ///< What is left over on `leftLine_`.
  int leftLine_ = 0, lastBoardLine_ = 0;
  bool isInOutput_ = false;
};

/// Whether text has most of a board's pieces, or else is as long as a board and has one gap, and is no sentence.
bool resembles(const Row& row, const Tally& usual) {
  const Tally tally(row);
  const int area = usual.area(), pieces = tally.tiles + tally.frogs + tally.marks;
  if (std::abs(pieces - area) > area / 2 && tally.cells != area) return false;
  int shared = std::min(tally.marks, 1), stars = 0, letters = 0;
  for (int tile = 1; tile <= area; ++tile) shared += int{tally.has(tile)};
  for (const Written& cell : row.cells) {
    stars += int{isOneOf(cell.text[0], U"*_")};
    letters += int{cell.value < 0 && valueOf(cell.text, Lettering::Letters) % area > 0 && valueOf(cell.text, Lettering::Letters) < area};
  }
  if (stars == 1 && (tally.cells == area || pieces == area) && (usual.areFrogs() || row.cells.size() == 0 || tally.cells == area)) return usual.areFrogs() || tally.tiles + letters + 2 >= area;
  if (usual.areFrogs()) return tally.frogs > 0 && 3 * (tally.frogs + tally.marks) >= 2 * tally.cells;
  return 4 * shared >= 3 * area || (tally.cells == area && tally.marks == 1 && tally.tiles + letters + 1 == area);
}

/// The words on a line that may be a board in unknown symbols, or with a word run into it. `isWanted` if a goal is.
std::optional<Row> lookalikeIn(Tokens line, int number, const Tally& usual, bool isWanted) {
  using Type = Token::Type;
  std::size_t from = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at].type == Type::Colon) from = at + 1;
    if (Row word = spelledOut({&line[at], 1}, number); word.width() > 1 && resembles(word, usual)) return word;
  }
  const Tokens tail = line.subspan(from);
  Row whole = spelledOut(tail, number);
  const bool isGoal = isWanted && from > 1 && tail.size() == 2 && nameIn(line[from - 2].text) == Name::Goal;
  const bool areSingles = whole.width() + 1 == std::ssize(tail);
  return whole.width() > 1 && (isGoal || (areSingles && resembles(whole, usual))) ? std::optional(whole) : std::nullopt;
}

/// Adds what looks like a board on the lines that have none, so that it is refused and not dropped.
void addLookalikes(Lines lines, Lettering lettering, const Tally& usual, std::vector<Grid>& grids) {
  std::vector<bool> isTaken(lines.size() + 1);
  for (const Grid& grid : grids) {
    for (const Row& row : grid.rows) isTaken[row.line()] = true;
  }
  const bool isPair = grids.size() == 2;
  std::vector<Grid> merged;
  auto next = grids.begin();
  for (int line = 1; line <= std::ssize(lines); ++line) {
    for (; next != grids.end() && next->rows[0].line() <= line; ++next) merged.push_back(std::move(*next));
    std::vector<Token> tokens = tokensOf(lines[line - 1], lettering);
    if (isTaken[line]) std::erase_if(tokens, [](const Token& token) { return token.type != Token::Type::Word || token.text.size() < 3; });
    const bool isTitle = isPair && (isTaken[line] || (tokens.size() > 2 && nameIn(tokens[0].text) == Name::Other));
    std::optional<Row> row = isTitle ? std::nullopt : lookalikeIn(tokens, line, usual, grids.size() == 1 && next == grids.end());
    if (!row || sizeIn(row->joined()) || (row->width() <= 4 && numberIn(row->joined()) >= 0)) continue;
    merged.push_back({.rows = {std::move(*row)}, .isLoose = true});
    for (const Token& token : tokens) merged.back().names.push_back(nameIn(token.text));
  }
  grids = std::move(merged);
}

/// With no board at all, the word that has the most pieces was meant as one.
std::optional<Row> likeliestIn(Lines lines) {
  std::optional<Row> best;
  int most = -1;
  for (int line = 1; line <= std::ssize(lines); ++line) {
    for (const Token& token : tokensOf(lines[line - 1])) {
      Row word = spelledOut({&token, 1}, line);
      const Tally tally(word);
      const int pieces = tally.tiles + tally.frogs + tally.marks;
      if (word.cells.empty() || pieces <= most) continue;
      most = pieces;
      best = std::move(word);
    }
  }
  return best;
}

}  // namespace

Grids gridsOf(Lines lines, Lettering lettering, Rows rows, const std::vector<Find>& finds) {
  Grids all = Accountant(rows, finds).all;
  for (const std::u32string& line : lines) all.outputs += int{nameIn(line) == Name::Output};
  if (!finds.empty()) {
    addLookalikes(lines, lettering, usualOf(finds)->tally, all.grids);
  } else if (std::optional<Row> word = all.grids.empty() ? likeliestIn(lines) : std::nullopt) {
    const bool isWord = std::ranges::count(word->cells, kStray, &Written::value) > 0;
    all.grids.push_back({.rows = {std::move(*word)}, .isLoose = isWord});
  }
  return all;
}

}  // namespace hopslide
