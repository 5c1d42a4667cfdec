#include "notation/lookalikes.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "notation/text.hpp"

namespace hopslide {
namespace {

using Type = Token::Type;

/// Whether text has most of a board's pieces, or else a board's length and one gap, and is no sentence.
bool resembles(const Row& row, const Tally& usual) {
  const Tally tally(row);
  const int area = usual.area(), pieces = tally.cells - tally.strays();
  // A spreadsheet rounds a board that it takes for a number: "1.23E+08".
  if (isDigit(row.joined()[0]) && row.joined().contains(U"E+")) return true;
  const bool isNumberOrSize = row.width() <= 4 && sizeStatedBy(row);
  if (isNumberOrSize || row.width() < 2 || (std::abs(pieces - area) > area / 2 && tally.cells != area))
    return false;
  int shared = std::min(tally.marks, 1), stars = 0, tiles = 0;
  for (int tile = 1; tile <= area; ++tile) shared += int{tally.has(tile)};
  for (const Written& cell : row.cells) {
    const int letter = valueOf(cell.text, Lettering::Letters);
    stars += int{isOneOf(cell.text[0], U"*_")};
    tiles += int{cell.value > 0 || (letter > 0 && letter < area)};
  }
  if (!usual.areFrogs())
    return 4 * shared >= 3 * area || (tally.cells == area && tally.marks == 1 && tiles + stars + 1 >= area);
  return (stars == 1 && (tally.cells == area || pieces == area)) ||
         (tally.frogs > 0 && 3 * (tally.frogs + tally.marks) >= 2 * tally.cells);
}

/// A word that resembles a board; or single characters that do; or, if a goal `isWanted`, the word after
/// "Goal:".
std::optional<Row> lookalikeIn(Tokens line, int number, const Tally& usual, bool isWanted) {
  std::size_t from = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at].type == Type::Colon) from = at + 1;
    if (Row word = spelledOut({&line[at], 1}, number); resembles(word, usual)) return word;
  }
  Row tail = spelledOut(line.subspan(from), number);
  const bool isGoal =
      isWanted && from > 1 && from + 2 == line.size() && nameIn(line[from - 2].text) == Name::Goal;
  const bool areSingles = from + tail.cells.size() + 1 == line.size();
  if (isGoal ? tail.width() > 1 && !sizeIn(tail.joined()) : areSingles && resembles(tail, usual)) return tail;
  return std::nullopt;
}

void addLikeliest(Lines lines, std::vector<Grid>& grids) {
  int most = -1;
  for (int line = 1; line <= std::ssize(lines); ++line) {
    for (const Token& token : tokensOf(lines[line - 1])) {
      const Row word = spelledOut({&token, 1}, line);
      const Tally tally(word);
      if (word.cells.empty() || tally.cells - tally.strays() <= most) continue;
      most = tally.cells - tally.strays();
      grids = {{.rows = {word}, .isLoose = tally.strays() > 0}};
    }
  }
}

}  // namespace

void addLookalikes(Lines lines, Lettering lettering, const Find* usual, std::vector<Grid>& grids) {
  if (grids.empty()) return addLikeliest(lines, grids);
  if (usual == nullptr) return;
  std::vector<Grid> merged;
  auto next = grids.begin();
  for (int line = 1, lastTaken = 0; line <= std::ssize(lines); ++line) {
    for (; next != grids.end() && next->rows[0].line() <= line; ++next) {
      lastTaken = std::max(lastTaken, next->rows.back().line());
      merged.push_back(std::move(*next));
    }
    std::vector<Token> tokens = tokensOf(lines[line - 1], lettering);
    // Beside a start and its goal, what follows a word that is no label is a title, whatever it holds.
    if (grids.size() == 2 &&
        (line <= lastTaken || (tokens.size() > 2 && nameIn(tokens[0].text) == Name::Other)))
      continue;
    if (line <= lastTaken)
      std::erase_if(tokens,
                    [](const Token& token) { return token.type != Type::Word || token.text.size() < 3; });
    std::optional<Row> row =
        lookalikeIn(tokens, line, usual->tally, grids.size() == 1 && next == grids.end());
    if (!row) continue;
    merged.push_back({.rows = {std::move(*row)}, .isLoose = true});
    for (const Token& token : tokens) merged.back().names.push_back(nameIn(token.text));
  }
  grids = std::move(merged);
}

}  // namespace hopslide
