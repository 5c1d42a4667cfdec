#include "notation/interpretation.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "notation/candidates.hpp"

namespace hopslide {
namespace {

/// The total score of all candidates, and of those that are valid boards.
struct Score {
  int all = 0, valid = 0;
};

/// Whether this candidate could be something else that only looks like a board under a non-default
/// interpretation.
bool couldBeCoincidence(const Candidate& candidate, Interpretation interpretation, std::size_t candidates) {
  const CellCounts& counts = candidate.counts;
  const bool isGapless = counts.tiles == counts.cells;
  if (interpretation.layout == TextLayout::SideBySide &&
      (candidates < 2 || (isGapless && counts.hasIrregularShape())))
    return true;
  if (interpretation.syntax == CellSyntax::FullStops)
    return counts.gapMarks == 0 || counts.hasIrregularShape();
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
    if (couldBeCoincidence(candidate, interpretation, candidates.size())) continue;
    score.all += candidate.score();
    score.valid +=
        (isDefault ? candidate.counts.isValidBoard() : candidate.isCertain()) ? candidate.score() : 0;
  }
  return score;
}

/// The guesses are tried on this much of the text.
constexpr std::size_t kSampleLength = std::size_t{8} * 1024, kSampleRows = 1000;

std::vector<Line> sampleOf(Lines lines) {
  std::vector<Line> sample;
  for (std::size_t size = 0; sample.size() < lines.size() && size < kSampleLength;
       size += sample.back().text.size() + 1)
    sample.push_back({lines[sample.size()].text.substr(0, kSampleLength), lines[sample.size()].number});
  return sample;
}

/// A syntax is worth trying only if the text has a character that it reads differently.
bool mayApply(CellSyntax syntax, Lines lines) {
  // These are in the order of `CellSyntax`.
  constexpr std::array<Text, 7> kCharacters{
      U"", U"-", U"\t#", U"abcdefABCDEFx", U"acdefghijklmnoACDEFGHIJKLMNO", U".", U"0"};
  return syntax == CellSyntax::Digits || std::ranges::any_of(lines, [&](const Line& line) {
           return line.text.find_first_of(kCharacters[std::to_underlying(syntax)]) != Text::npos;
         });
}

}  // namespace

Interpretation bestInterpretation(Lines lines) {
  const std::vector<Line> sample = sampleOf(lines);
  Interpretation best;
  Score defaultScore, bestScore;
  for (int nth = 0; nth <= std::to_underlying(CellSyntax::FromZero); ++nth) {
    const auto syntax = static_cast<CellSyntax>(nth);
    if (!mayApply(syntax, sample)) continue;
    std::vector<Row> rows = splitIntoRows(sample, syntax);
    rows.resize(std::min(rows.size(), kSampleRows));
    for (int layout = 0; layout <= std::to_underlying(TextLayout::LengthLast); ++layout) {
      const Interpretation interpretation{syntax, static_cast<TextLayout>(layout)};
      const RestackedRows restacked = restack(rows, interpretation.layout);
      if (interpretation.layout >= TextLayout::IndexFirst && !restacked.ignoredNumber) continue;
      const Score score = totalScore(findCandidates(restacked.rows), interpretation);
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

}  // namespace hopslide
