#include "notation/lenient.hpp"

#include <algorithm>
#include <utility>

#include "notation/interpretation.hpp"
#include "notation/lookalikes.hpp"
#include "notation/move_tokens.hpp"
#include "notation/validation.hpp"

namespace hopslide {
namespace {

std::optional<std::u32string> gapSymbolOf(const ValidBoard& board) {
  if (board.hasGapMark) return U"";
  if (board.guessedGap && !board.guessedGap->text.empty()) return std::u32string(board.guessedGap->text);
  return std::nullopt;
}

/// An unusual gap symbol or a letter counts as a typo, unless the first two boards agree on it.
Conventions inferConventions(const std::vector<Result<ValidBoard>>& boards, Conventions conventions) {
  const bool isUndecided = !conventions.usesLetters;
  int boardsSeen = 0;
  for (const Result<ValidBoard>& board : boards) {
    if (!board || !isUndecided || ++boardsSeen > 2) continue;
    if (const auto gap = gapSymbolOf(*board))
      conventions.gap = !conventions.gap || conventions.gap == gap ? *gap : U"";
    conventions.usesLetters = board->letter && conventions.usesLetters.value_or(true);
  }
  return conventions;
}

std::optional<Error> checkConventions(const Conventions& conventions, const ValidBoard& board, int line) {
  if (board.letter && conventions.usesLetters == false) return unknownSymbolError(*board.letter);
  const std::optional<std::u32string> gap = gapSymbolOf(board);
  if (!gap || !conventions.gap || gap == conventions.gap) return std::nullopt;
  if (board.guessedGap) return unknownSymbolError(*board.guessedGap);
  return Error("bad-symbol", "gap-differs").with("line", line).with("symbol", toUtf8(*conventions.gap));
}

ParsedBoard makeParsedBoard(const RawBoard& raw, const Result<ValidBoard>& board,
                            const Conventions& conventions) {
  ParsedBoard entry{.line = raw.rows[0].line(),
                    .labels = raw.labels,
                    .isBesideWords = raw.rows[0].isBesideWords,
                    .followsLabel = raw.rows[0].startsBoard};
  entry.error = board ? checkConventions(conventions, *board, entry.line) : board.error();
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

Text firstCellOf(const RawBoard& raw) { return raw.rows[0].cells[0].text; }

/// Whether the board is a line of a spreadsheet that counts its columns. A count from 1 is also the default
/// goal with the highest number as its gap, so it only qualifies if the next board has a gap mark.
bool isColumnNumbers(const RawBoard& raw, const Result<ValidBoard>& next, Lines lines) {
  const Row& row = raw.rows[0];
  const auto skips = [](const WrittenCell& last, const WrittenCell& cell) {
    return cell.value != last.value + 1 || cell.column != last.column + 1;
  };
  const Text line = std::ranges::find(lines, row.line(), &Line::number)->text;
  return raw.rows.size() == 1 && !line.contains('/') &&
         (row.cells[0].text == U"0" || (!row.before && next && next->hasGapMark)) &&
         std::ranges::adjacent_find(row.cells, skips) == row.cells.end();
}

/// If the text's only boards are small enough, or guessed enough, to have occurred by chance, returns their
/// number of cells.
std::optional<int> sizeIfDoubtful(const std::vector<ParsedBoard>& entries) {
  const auto isTiny = [](const ParsedBoard& entry) { return entry.error || entry.position.size() <= 2; };
  const ParsedBoard& first = entries[0];
  const bool isSmall = first.position.size() <= 4, areFrogs = first.kind == PuzzleKind::Frogs;
  const bool isWeak =
      first.isBesideWords && (first.notes.empty() ? isSmall && areFrogs : isSmall || areFrogs);
  if (first.error || !(isWeak || isTiny(first)) || !std::all_of(entries.begin() + 1, entries.end(), isTiny))
    return std::nullopt;
  return first.shape.cells();
}

/// Returns the first line, from `first` on, that is a list of directions or ends with one.
std::optional<int> lineOfMoves(Lines lines, int first) {
  for (const auto [text, number] : lines) {
    // Most lines hold only numbers, and are not worth splitting into words.
    if (number < first || std::ranges::all_of(text, [](char32_t c) { return c < 'A'; })) continue;
    const Text ending = text.substr(text.find_last_of(U"0123456789.*:") + 1);
    if (isListOfDirections(essentialText(toUtf8(text)), 1) || isListOfDirections(toUtf8(ending)))
      return number;
  }
  return std::nullopt;
}

/// Returns the first line, from `first` on, that ends with an arrow. It takes the bytes, because normalized
/// text does not tell an arrow from a ">".
std::optional<int> lineOfArrows(std::string_view bytes, int first) {
  // Every arrow begins with these two bytes, and a long list without any is not worth decoding again.
  if (!bytes.contains("\xE2\x86")) return std::nullopt;
  const std::vector<std::u32string> lines = strictLines(bytes);
  for (int number = first; number <= std::ssize(lines); ++number) {
    const Text line = trimmed(lines[number - 1], U" ,、。.'\"])\uFE0F");
    if (!line.empty() && isOneOf(line.back(), kArrows)) return number;
  }
  return std::nullopt;
}

class LenientParser {
 public:
  LenientParser(std::string_view bytes, const BoardOptions& options)
      : bytes_(bytes), options_(options), hint_(options.hint) {}

  Result<ParsedBoards> parse(Text text) {
    // The text of one puzzle always fits in a long window.
    constexpr std::size_t kShortWindow = kMaxTextBytes / 4, kLongWindow = kMaxTextBytes + 1;
    // A list is read on past a few typos, because the number of its boards says how they pair up.
    constexpr int kMaxInvalidCells = 500;
    Line rest{text, 1};
    for (std::size_t size = text.size() < kLongWindow ? kLongWindow : kShortWindow;;) {
      const Window window(rest, size);
      const bool hasNewBoards = read(window);
      if (window.isLast()) return finish(window.lines());
      if (firstError_ && invalidCells_ > kMaxInvalidCells) return fail(*firstError_);
      if (boards_.entries.size() > options_.maxBoards) return fail(tooManyPuzzlesError());
      if (!hasNewBoards && size == kLongWindow)
        return fail(Error("too-large", "no-board-nearby").with("line", rest.number));
      if (hasNewBoards) rest = window.restFrom(lastBoard_);
      size = hasNewBoards ? kShortWindow : kLongWindow;
    }
  }

 private:
  /// These are the steps of the parser, in order. Returns whether they found any new boards.
  bool read(const Window& window) {
    const Lines lines = window.lines();
    const bool isFirst = boards_.entries.empty();
    if (isFirst) interpretation_ = bestInterpretation(lines);
    auto [rows, dropped] = restack(splitIntoRows(lines, interpretation_.syntax), interpretation_.layout);
    const std::vector<Candidate> candidates = findCandidates(rows);
    RawBoards all = collectRawBoards(rows, candidates);
    addLookalikes(lines, interpretation_.syntax, referenceCandidate(candidates), all.rawBoards);
    if (all.rawBoards.empty() && window.isLast()) addClosestWord(lines, all.rawBoards);
    if (const auto word = findDamagedBoard(lines, referenceCandidate(candidates), all.rawBoards);
        word && !damagedBoard_ && window.isSettled(word->text))
      damagedBoard_ = word;
    // Windows overlap, so this one begins with a board that has been read and ends with some that will be.
    std::erase_if(all.rawBoards, [&](const RawBoard& raw) {
      return !window.isSettled(firstCellOf(raw)) ||
             (!isFirst && firstCellOf(raw).data() <= lastBoard_.data());
    });
    if (all.rawBoards.empty()) return false;

    const std::vector<Result<ValidBoard>> checked = validate(all.rawBoards);
    if (isFirst) readHeadings(all, checked, lines);
    for (std::size_t at = 0; at < checked.size(); ++at)
      boards_.entries.push_back(makeParsedBoard(all.rawBoards[at], checked[at], boards_.conventions));
    if (const auto number = dropped ? dropped : all.ignoredNumber;
        !ignoredNumber_ && number && window.isSettled(number->text))
      ignoredNumber_ = number;
    for (const auto [text, number] : lines) {
      if (number <= lastOutputLine_ || labelOf(text) != Label::Output) continue;
      ++boards_.outputs;
      lastOutputLine_ = number;
    }
    return true;
  }

  std::vector<Result<ValidBoard>> validate(const std::vector<RawBoard>& rawBoards) {
    std::vector<Result<ValidBoard>> checked;
    for (const RawBoard& raw : rawBoards) {
      Result<ValidBoard>& board = checked.emplace_back(validateBoard(raw, options_.size, hint_));
      if (board && raw.isLeftover) board = fail(notUnderstoodError(raw.rows[0]));
      if (board) hint_ = Size{board->shape.rows, board->shape.columns};
      if (!board && !firstError_) firstError_ = board.error();
      if (!board) invalidCells_ += CellCounts(raw.rows).cells;
      if (lastBoard_.empty() || firstCellOf(raw).data() > lastBoard_.data()) lastBoard_ = firstCellOf(raw);
    }
    return checked;
  }

  /// Records what the first boards, and the lines above them, say about the whole text.
  void readHeadings(const RawBoards& all, const std::vector<Result<ValidBoard>>& checked, Lines lines) {
    const RawBoard& first = all.rawBoards[0];
    boards_.conventions = inferConventions(checked, options_.conventions);
    boards_.beginsWithColumnNumbers =
        checked.size() > 2 && checked[0] && isColumnNumbers(first, checked[1], lines);
    for (const auto [text, number] : lines) {
      if (number < first.rows[0].line())
        boards_.isGoalFirst =
            namesGoalFirst(tokenize(text)) || (boards_.isGoalFirst && !isRole(labelOf(text)));
    }
    if (!all.header) return;
    boards_.header = all.header->value;
    boards_.headerLine = all.header->line;
    boards_.headerText = toUtf8(all.header->text);
  }

  /// Tiles that repeat within a line are a typo, unless the lines are rows of many boards.
  [[nodiscard]] std::optional<Error> sideBySideError(Lines lines) const {
    const auto withRepeats = std::ranges::count_if(boards_.entries, [](const ParsedBoard& entry) {
      return entry.error && (entry.error->code == "bad-pieces" || entry.error->code == "many-gaps" ||
                             entry.error->code == "no-gap");
    });
    if (2 * withRepeats < std::ssize(boards_.entries) ||
        !holdsManyBoardsAcross(splitIntoRows(lines, CellSyntax::Digits)))
      return std::nullopt;
    return Error("bad-shape", "side-by-side").with("line", boards_.entries[0].line);
  }

  Result<ParsedBoards> finish(Lines lines) {
    if (boards_.entries.empty()) return fail({"empty", "no-board"});
    if (const std::optional<Error> error = sideBySideError(lines)) return fail(*error);
    if (damagedBoard_ && !firstError_) return fail(unknownSymbolError(*damagedBoard_));
    if (const std::optional<int> cells = sizeIfDoubtful(boards_.entries)) {
      if (const std::optional<WrittenCell> junk = findJunk(lines, *cells))
        return fail(unknownSymbolError(*junk));
    }
    std::vector<Error>& notes = boards_.entries[0].notes;
    if (ignoredNumber_)
      notes.push_back(Error("number-ignored", "number-ignored")
                          .with("line", ignoredNumber_->line)
                          .with("value", toUtf8(ignoredNumber_->text)));
    std::optional<int> movesLine = lineOfMoves(lines, boards_.entries[0].line);
    // Before the last board, an arrow may only lead from one board to the next.
    if (!movesLine) movesLine = lineOfArrows(bytes_, boards_.entries.back().line);
    if (movesLine) notes.push_back(Error("moves-ignored", "moves-ignored").with("line", *movesLine));
    if (interpretation_.syntax == CellSyntax::FullStops) notes.emplace_back("gap-assumed", "full-stop");
    const bool isFromZero = interpretation_.syntax == CellSyntax::FromZero;
    if (isFromZero || boards_.conventions.usesLetters == true)
      notes.push_back(Error("tiles-renumbered", "tiles-renumbered").with("symbol", isFromZero ? "0" : "A"));
    return std::move(boards_);
  }

  std::string_view bytes_;
  const BoardOptions& options_;
  std::optional<Size> hint_;
  Interpretation interpretation_;
  ParsedBoards boards_;
  Text lastBoard_;  ///< The first cell of the last board that has been read.
  std::optional<WrittenCell> ignoredNumber_, damagedBoard_;
  std::optional<Error> firstError_;
  int invalidCells_ = 0, lastOutputLine_ = 0;
};

}  // namespace

Result<ParsedBoards> parseLeniently(std::string_view bytes, const BoardOptions& options) {
  return LenientParser(bytes, options).parse(normalizedText(bytes));
}

}  // namespace hopslide
