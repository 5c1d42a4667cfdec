#include "notation/boards.hpp"

#include <algorithm>
#include <utility>

#include "notation/layouts.hpp"
#include "notation/lookalikes.hpp"
#include "notation/text.hpp"
#include "notation/validation.hpp"

namespace hopslide {
namespace {

struct Interpretation {
  CellSyntax syntax = CellSyntax::Digits;
  TextLayout layout = TextLayout::Stacked;
};

/// The total score of all candidates, and of those that are valid boards.
struct Score {
  int all = 0, valid = 0;
};

/// Whether this candidate could be something else that only looks like a board under a non-default
/// interpretation.
bool couldBeCoincidence(const CellCounts& counts, Interpretation interpretation, std::size_t candidates) {
  const bool isGapless = counts.tiles == counts.cells;
  if (interpretation.layout == TextLayout::SideBySide &&
      (candidates < 2 || (isGapless && counts.hasIrregularShape())))
    return true;
  // In hexadecimal, a heading "a b c" would count as three more tiles. Counting from zero, a 0 would count
  // as one more tile, and a single board with both a 0 and a gap mark more likely has two gaps.
  if (interpretation.syntax == CellSyntax::Hex) return isGapless;
  if (interpretation.syntax == CellSyntax::FromZero)
    return isGapless || counts.hasIrregularShape() || candidates < 2;
  return counts.letters > 0 && counts.letters < counts.tiles;
}

Score totalScore(const std::vector<Candidate>& candidates, Interpretation interpretation) {
  const bool isDefault =
      interpretation.syntax == CellSyntax::Digits && interpretation.layout == TextLayout::Stacked;
  Score score;
  for (const Candidate& candidate : candidates) {
    if (couldBeCoincidence(candidate.counts, interpretation, candidates.size())) continue;
    score.all += candidate.score();
    score.valid +=
        (isDefault ? candidate.counts.isValidBoard() : candidate.isCertain()) ? candidate.score() : 0;
  }
  return score;
}

/// Chooses the cell syntax and layout under which the beginning of the text scores best as boards. Ties go
/// to the simplest. If two layouts differ only in which number they drop, neither is chosen.
Interpretation bestInterpretation(Lines lines) {
  constexpr std::size_t kSampleLength = 8 * 1024;
  std::vector<std::u32string> top;
  for (std::size_t size = 0; top.size() < lines.size() && size < kSampleLength; size += top.back().size() + 1)
    top.push_back(lines[top.size()].substr(0, kSampleLength));

  Interpretation best;
  Score defaultScore, bestScore;
  for (int nth = 0; nth <= std::to_underlying(CellSyntax::FromZero); ++nth) {
    const auto syntax = static_cast<CellSyntax>(nth);
    const std::vector<Row> rows = splitIntoRows(top, syntax);
    for (int layout = 0; layout <= std::to_underlying(TextLayout::LengthLast); ++layout) {
      const Interpretation interpretation{syntax, static_cast<TextLayout>(layout)};
      const Score score =
          totalScore(findCandidates(restack(rows, interpretation.layout).rows), interpretation);
      if (nth + layout == 0) bestScore = defaultScore = score;
      // The default interpretation scores line numbers as tiles, so `NumberedRows` may have a lower total.
      if (score.valid < bestScore.valid ||
          (score.all < defaultScore.all && interpretation.layout != TextLayout::NumberedRows))
        continue;
      if (score.valid > bestScore.valid) {
        best = interpretation;
        bestScore = score;
      } else if (best.layout == TextLayout::IndexFirst && interpretation.layout == TextLayout::LengthLast) {
        best.layout = TextLayout::Stacked;
      }
    }
  }
  return best;
}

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
  ParsedBoard entry{
      .line = raw.rows[0].line(), .labels = raw.labels, .isBesideWords = raw.rows[0].isBesideWords};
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

}  // namespace

// These are the steps of the parser, in order. docs/notation.md gives the rules of each.
Result<ParsedBoards> parseBoards(std::string_view bytes, std::optional<Size> size, std::optional<Size> hint,
                                 Conventions conventions) {
  const std::vector<std::u32string> lines = normalizedLines(bytes);
  const auto [syntax, layout] = bestInterpretation(lines);
  auto [rows, dropped] = restack(splitIntoRows(lines, syntax), layout);
  const std::vector<Candidate> candidates = findCandidates(rows);
  RawBoards all = collectRawBoards(rows, candidates);
  addLookalikes(lines, syntax, referenceCandidate(candidates), all.rawBoards);
  if (all.rawBoards.empty()) return fail({"empty", "no-board"});

  std::vector<Result<ValidBoard>> checked;
  for (const RawBoard& raw : all.rawBoards) {
    checked.push_back(validateBoard(raw, size, hint));
    if (checked.back() && raw.isLeftover) checked.back() = fail(notUnderstoodError(raw.rows[0]));
    if (checked.back()) hint = Size{checked.back()->shape.rows, checked.back()->shape.columns};
  }
  ParsedBoards boards{.conventions = inferConventions(checked, std::move(conventions))};
  for (const std::u32string& line : lines) boards.outputs += int{labelOf(line) == Label::Output};
  for (std::size_t at = 0; at < checked.size(); ++at)
    boards.entries.push_back(makeParsedBoard(all.rawBoards[at], checked[at], boards.conventions));

  std::vector<Error>& notes = boards.entries[0].notes;
  if (const std::optional<WrittenCell> number = dropped ? dropped : all.ignoredNumber)
    notes.push_back(Error("number-ignored", "number-ignored")
                        .with("line", number->line)
                        .with("value", toUtf8(number->text)));
  if (syntax == CellSyntax::FromZero || boards.conventions.usesLetters == true)
    notes.push_back(Error("tiles-renumbered", "tiles-renumbered")
                        .with("symbol", syntax == CellSyntax::FromZero ? "0" : "A"));
  if (all.header) {
    boards.header = all.header->value;
    boards.headerLine = all.header->line;
  }
  return boards;
}

}  // namespace hopslide
