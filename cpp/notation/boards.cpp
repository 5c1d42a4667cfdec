#include "notation/boards.hpp"

#include <algorithm>
#include <utility>

#include "notation/layouts.hpp"
#include "notation/lookalikes.hpp"
#include "notation/text.hpp"
#include "notation/validation.hpp"

namespace hopslide {
namespace {

struct Guess {
  Lettering lettering = Lettering::Digits;
  Layout layout = Layout::Stacked;
};

/// What all of some finds are worth, and what the whole boards among them are.
struct Worth {
  int all = 0, whole = 0;
};

/// Whether a guess could have made this find of something else.
bool isTooEasy(const Tally& tally, Guess guess, std::size_t finds) {
  const bool isGapless = tally.tiles == tally.cells;
  if (guess.layout == Layout::SideBySide && (finds < 2 || (isGapless && tally.isOdd()))) return true;
  // A heading "a b c" would be three more tiles, a 0 one more, and a lone board with 0 and a mark has two
  // gaps.
  if (guess.lettering == Lettering::Hex) return isGapless;
  if (guess.lettering == Lettering::FromZero) return isGapless || tally.isOdd() || finds < 2;
  return tally.letters > 0 && tally.letters < tally.tiles;
}

Worth worthOf(const std::vector<Find>& finds, Guess guess) {
  const bool isPlain = guess.lettering == Lettering::Digits && guess.layout == Layout::Stacked;
  Worth worth;
  for (const Find& find : finds) {
    if (isTooEasy(find.tally, guess, finds.size())) continue;
    worth.all += find.worth();
    worth.whole += (isPlain ? find.tally.isBoard() : find.isSure()) ? find.worth() : 0;
  }
  return worth;
}

/// The lettering and layout under which the top of a text is most nearly boards. Of equals the plainest wins,
/// unless two layouts differ only in which number they drop: then neither is taken.
Guess bestGuess(Lines lines) {
  constexpr std::size_t kSample = 8 * 1024;
  std::vector<std::u32string> top;
  for (std::size_t size = 0; top.size() < lines.size() && size < kSample; size += top.back().size() + 1)
    top.push_back(lines[top.size()].substr(0, kSample));

  Guess best;
  Worth plain, most;
  for (int nth = 0; nth <= std::to_underlying(Lettering::FromZero); ++nth) {
    const auto lettering = static_cast<Lettering>(nth);
    const std::vector<Row> rows = rowsOf(top, lettering);
    for (int layout = 0; layout <= std::to_underlying(Layout::LengthLast); ++layout) {
      const Guess guess{lettering, static_cast<Layout>(layout)};
      const Worth worth = worthOf(boardsIn(restacked(rows, guess.layout).rows), guess);
      if (nth + layout == 0) most = plain = worth;
      // Line numbers pass for tiles in the plain reading.
      if (worth.whole < most.whole || (worth.all < plain.all && guess.layout != Layout::NumberedRows))
        continue;
      if (worth.whole > most.whole) {
        best = guess;
        most = worth;
      } else if (best.layout == Layout::IndexFirst && guess.layout == Layout::LengthLast) {
        best.layout = Layout::Stacked;
      }
    }
  }
  return best;
}

std::optional<std::u32string> gapSpeltIn(const Arrangement& board) {
  if (board.hasMark) return U"";
  if (board.guessedGap && !board.guessedGap->text.empty()) return std::u32string(board.guessedGap->text);
  return std::nullopt;
}

/// An odd gap or a letter is a slip, unless the first two boards agree on it.
Habits habitsOf(const std::vector<Result<Arrangement>>& boards, Habits habits) {
  const bool isOwn = !habits.isLettered;
  int heard = 0;
  for (const Result<Arrangement>& board : boards) {
    if (!board || !isOwn || ++heard > 2) continue;
    if (const auto gap = gapSpeltIn(*board)) habits.gap = !habits.gap || habits.gap == gap ? *gap : U"";
    habits.isLettered = board->letter && habits.isLettered.value_or(true);
  }
  return habits;
}

std::optional<Error> breachOf(const Habits& habits, const Arrangement& board, int line) {
  if (board.letter && habits.isLettered == false) return straySymbol(*board.letter);
  const std::optional<std::u32string> gap = gapSpeltIn(board);
  if (!gap || !habits.gap || gap == habits.gap) return std::nullopt;
  if (board.guessedGap) return straySymbol(*board.guessedGap);
  return Error("bad-symbol", "gap-differs").with("line", line).with("symbol", toUtf8(*habits.gap));
}

Entry entryOf(const Grid& grid, const Result<Arrangement>& board, const Habits& habits) {
  Entry entry{.line = grid.rows[0].line(), .names = grid.names, .isBesideWords = grid.rows[0].isBesideWords};
  entry.fault = board ? breachOf(habits, *board, entry.line) : board.error();
  if (!board) return entry;
  entry.kind = board->kind;
  entry.shape = board->shape;
  entry.position = board->position;
  if (const auto& gap = board->guessedGap) {
    entry.notes.push_back(Error("gap-assumed", gap->text.empty() ? "hole-is-gap" : "symbol-is-gap")
                              .with("line", gap->line)
                              .with("symbol", toUtf8(gap->text)));
  }
  return entry;
}

}  // namespace

// The steps, in order. docs/notation.md has the rules of each.
Result<Boards> boardsOf(std::string_view bytes, std::optional<Size> size, std::optional<Size> hint,
                        Habits habits) {
  const std::vector<std::u32string> lines = plainLines(bytes);
  const auto [lettering, layout] = bestGuess(lines);
  auto [rows, dropped] = restacked(rowsOf(lines, lettering), layout);
  const std::vector<Find> finds = boardsIn(rows);
  Grids all = gridsOf(rows, finds);
  addLookalikes(lines, lettering, usualOf(finds), all.grids);
  if (all.grids.empty()) return refuse({"empty", "no-board"});

  std::vector<Result<Arrangement>> checked;
  for (const Grid& grid : all.grids) {
    checked.push_back(arrangementOf(grid, size, hint));
    if (checked.back() && grid.isLoose) checked.back() = refuse(notUnderstood(grid.rows[0]));
    if (checked.back()) hint = Size{checked.back()->shape.rows, checked.back()->shape.columns};
  }
  Boards boards{.habits = habitsOf(checked, std::move(habits))};
  for (const std::u32string& line : lines) boards.outputs += int{nameIn(line) == Name::Output};
  for (std::size_t at = 0; at < checked.size(); ++at)
    boards.entries.push_back(entryOf(all.grids[at], checked[at], boards.habits));

  std::vector<Error>& notes = boards.entries[0].notes;
  if (const std::optional<Written> number = dropped ? dropped : all.leftOut)
    notes.push_back(Error("number-ignored", "number-ignored")
                        .with("line", number->line)
                        .with("value", toUtf8(number->text)));
  if (lettering == Lettering::FromZero || boards.habits.isLettered == true)
    notes.push_back(Error("tiles-renumbered", "tiles-renumbered")
                        .with("symbol", lettering == Lettering::FromZero ? "0" : "A"));
  if (all.header) {
    boards.header = all.header->value;
    boards.headerLine = all.header->line;
  }
  return boards;
}

}  // namespace hopslide
