#include "notation/lookalikes.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "notation/text.hpp"

namespace hopslide {
namespace {

using Type = Token::Type;

/// Whether the text looks like a board and not like a sentence. It must have most of a board's pieces, or a
/// board's length and one gap.
bool resembles(const Row& row, const CellCounts& reference) {
  const CellCounts counts(row);
  const int area = reference.area(), pieces = counts.cells - counts.unknownSymbols();
  // A spreadsheet may treat a board as a number and round it, as in "1.23E+08".
  if (isDigit(row.joined()[0]) && row.joined().contains(U"E+")) return true;
  const bool isNumberOrSize = row.width() <= 4 && parseSizeLine(row);
  if (isNumberOrSize || row.width() < 2 || (std::abs(pieces - area) > area / 2 && counts.cells != area))
    return false;
  int shared = std::min(counts.gapMarks, 1), stars = 0, tiles = 0;
  for (int tile = 1; tile <= area; ++tile) shared += int{counts.has(tile)};
  for (const WrittenCell& cell : row.cells) {
    const int letter = valueOf(cell.text, CellSyntax::Letters);
    stars += int{isOneOf(cell.text[0], U"*_")};
    tiles += int{cell.value > 0 || (letter > 0 && letter < area)};
  }
  if (!reference.areFrogs())
    return 4 * shared >= 3 * area ||
           (counts.cells == area && counts.gapMarks == 1 && tiles + stars + 1 >= area);
  return (stars == 1 && (counts.cells == area || pieces == area)) ||
         (counts.frogs > 0 && 3 * (counts.frogs + counts.gapMarks) >= 2 * counts.cells);
}

/// Finds text in a line that resembles a board: one word, or a series of single characters. If a goal
/// `isWanted`, any word after "Goal:" also counts.
std::optional<Row> lookalikeIn(Tokens line, int number, const CellCounts& reference, bool isWanted) {
  std::size_t from = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (line[at].type == Type::Colon) from = at + 1;
    if (Row word = splitIntoCharacters({&line[at], 1}, number); resembles(word, reference)) return word;
  }
  Row tail = splitIntoCharacters(line.subspan(from), number);
  const bool isGoal =
      isWanted && from > 1 && from + 2 == line.size() && labelOf(line[from - 2].text) == Label::Goal;
  const bool areSingles = from + tail.cells.size() + 1 == line.size();
  if (isGoal ? tail.width() > 1 && !parseSize(tail.joined()) : areSingles && resembles(tail, reference))
    return tail;
  return std::nullopt;
}

void addClosestWord(Lines lines, std::vector<RawBoard>& rawBoards) {
  int maxPieces = -1;
  for (int line = 1; line <= std::ssize(lines); ++line) {
    for (const Token& token : tokenize(lines[line - 1])) {
      const Row word = splitIntoCharacters({&token, 1}, line);
      const CellCounts counts(word);
      if (word.cells.empty() || counts.cells - counts.unknownSymbols() <= maxPieces) continue;
      maxPieces = counts.cells - counts.unknownSymbols();
      rawBoards = {{.rows = {word}, .isLeftover = counts.unknownSymbols() > 0}};
    }
  }
}

}  // namespace

void addLookalikes(Lines lines, CellSyntax syntax, const Candidate* reference,
                   std::vector<RawBoard>& rawBoards) {
  if (rawBoards.empty()) return addClosestWord(lines, rawBoards);
  if (reference == nullptr) return;
  std::vector<RawBoard> merged;
  auto next = rawBoards.begin();
  for (int line = 1, lastTaken = 0; line <= std::ssize(lines); ++line) {
    for (; next != rawBoards.end() && next->rows[0].line() <= line; ++next) {
      lastTaken = std::max(lastTaken, next->rows.back().line());
      merged.push_back(std::move(*next));
    }
    std::vector<Token> tokens = tokenize(lines[line - 1], syntax);
    // When the text has a start and a goal, anything that follows a word other than a known label is a
    // title.
    if (rawBoards.size() == 2 &&
        (line <= lastTaken || (tokens.size() > 2 && labelOf(tokens[0].text) == Label::Other)))
      continue;
    if (line <= lastTaken)
      std::erase_if(tokens,
                    [](const Token& token) { return token.type != Type::Word || token.text.size() < 3; });
    std::optional<Row> row =
        lookalikeIn(tokens, line, reference->counts, rawBoards.size() == 1 && next == rawBoards.end());
    if (!row) continue;
    merged.push_back({.rows = {std::move(*row)}, .isLeftover = true});
    for (const Token& token : tokens) merged.back().labels.push_back(labelOf(token.text));
  }
  rawBoards = std::move(merged);
}

}  // namespace hopslide
