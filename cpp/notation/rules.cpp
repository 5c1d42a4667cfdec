#include "notation/rules.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "notation/pasted_table.hpp"
#include "notation/text.hpp"
#include "puzzle/insertion_sort.hpp"

namespace hopslide {
namespace {

using Words = std::vector<std::u32string>;

constexpr std::array<std::string_view, 6> kNames{"grid", "row", "torus", "ring", "king", "knight"};

Error badWord(const char* cause, std::u32string_view word) {
  return Error("bad-option", cause).with("value", toUtf8(word));
}

Result<Rules> named(const Words& words, Shape shape) {
  const auto name = std::ranges::find(kNames, folded(toUtf8(words[0])));
  if (name == kNames.end()) return refuse(badWord("unknown-rule", words[0]));
  const bool isChess = *name == "king" || *name == "knight", wraps = *name == "torus" || *name == "ring";
  if (const std::size_t most = isChess ? 1 : 2; words.size() > most)
    return refuse(badWord("rule-goes-on", words[most]));
  if (words.size() == 2) shape.reach = std::min(numberIn(words[1]), kMaxCells);
  if (shape.reach < 1) return refuse(badWord("not-a-reach", words[1]));

  const auto isChessMove = [&](int down, int across) {
    return *name == "king" ? std::max(down, across) == 1 : down * across == 2;
  };
  const bool isRing = wraps && (shape.rows == 1 || shape.columns == 1) && shape.cells() > 2;
  return Rules{*name, shape.reach,
               isChess ? tableWhere(shape, false, isChessMove) : straightTable(shape, wraps),
               isRing ? Figure::Ring : Figure::Grid};
}

/// The words of a list of edges, with "0 - 1" and "0->1" as "0-1" and "0>1".
Words edgesIn(std::u32string_view text) {
  std::u32string joined;
  for (const char32_t c : text) {
    const bool isSign = isOneOf(c, U"->"), followsSign = !joined.empty() && isOneOf(joined.back(), U"->");
    while (isSign && joined.ends_with(' ')) joined.pop_back();
    if (c == '>' && joined.ends_with('-')) joined.pop_back();
    if (c != ' ' || !followsSign) joined += c == ',' ? U' ' : c;
  }
  return wordsOf(joined);
}

Result<Rules> listed(std::u32string_view text, int cells) {
  Rules rules{"edges", 1, Adjacency(cells)};
  for (const std::u32string& edge : edgesIn(text)) {
    const std::size_t sign = std::min(edge.find_first_of(U"->"), edge.size() - 1);
    const int from = numberIn(edge.substr(0, sign)), into = numberIn(edge.substr(sign + 1));
    if (from < 0 || into < 0) return refuse(badWord("not-an-edge", edge));
    if (std::max(from, into) >= cells)
      return refuse(badWord("no-such-cell", edge).with("cell", std::max(from, into)).with("last", cells - 1));
    if (from == into) return refuse(badWord("joined-to-itself", edge).with("cell", from));
    const auto join = [&](int gap, int cell) {
      if (std::ranges::count(rules.table[gap], cell) == 0)
        rules.table[gap].push_back(static_cast<Cell>(cell));
    };
    join(into, from);
    if (edge[sign] == '-') join(from, into);
  }
  for (std::vector<Cell>& row : rules.table) sortFew(row);
  return rules;
}

Result<Rules> boardIn(std::u32string_view clause, const Shape& shape) {
  const Words words = wordsOf(clause);
  if (words.empty()) return refuse({"bad-option", "no-rules"});
  return isDigit(words[0][0]) ? listed(clause, shape.cells()) : named(words, shape);
}

/// "W right" or "B left".
std::optional<Rules::Way> wayIn(const Words& words) {
  const std::string side = words.size() == 2 ? folded(toUtf8(words[1])) : "";
  if (side != "left" && side != "right") return std::nullopt;
  return Rules::Way{toUtf8(words[0]), side == "right"};
}

std::vector<std::u32string> clausesOf(std::u32string_view text) {
  std::vector<std::u32string> clauses(1);
  for (const char32_t c : text) {
    if (c == ';') clauses.emplace_back();
    if (c != ';') clauses.back() += c == '\n' ? U' ' : c;
  }
  return clauses;
}

std::optional<Error> addWay(std::u32string_view clause, const Shape& shape, Rules& rules) {
  const Words words = wordsOf(clause);
  const std::optional<Rules::Way> way = wayIn(words);
  // Round a pasted table, anything else is the program's.
  if (words.empty() || (!way && rules.name == "table")) return std::nullopt;
  clause = clause.substr(clause.find_first_not_of(' '));
  if (!way) return badWord("not-a-way", clause);
  if (rules.name != "row" || shape.rows > 1) return badWord("ways-need-row", clause);
  if (std::ranges::count(rules.ways, way->symbol, &Rules::Way::symbol) > 0)
    return badWord("way-twice", words[0]);
  rules.ways.push_back(*way);
  return std::nullopt;
}

}  // namespace

Result<Rules> readRules(std::string_view bytes, Shape shape) {
  if (bytes.size() > kMostBytes) return refuse({"too-large", "too-much-text"});
  std::u32string text;
  for (const std::u32string& line : strictLines(bytes)) text.append(line).append(U"\n");
  const std::vector<std::u32string> clauses = clausesOf(text);

  // Other declarations may come before a table. After a good first clause, a bracket is the symbol of a
  // piece.
  Result<Rules> rules = boardIn(clauses[0], shape);
  if (!rules && text.find_first_of(U"{[(") != std::u32string::npos) {
    Result<Adjacency> table = readTable(text, shape.cells());
    if (!table && table.error().cause == "not-a-table" && rules.error().cause != "unknown-rule") return rules;
    if (!table) return refuse(table.error());
    rules = Rules{"table", 1, std::move(*table)};
  }
  if (!rules) return rules;

  for (std::size_t nth = 1; nth < clauses.size(); ++nth) {
    if (const std::optional<Error> error = addWay(clauses[nth], shape, *rules)) return refuse(*error);
  }
  if ((rules->name == "table" || rules->name == "edges") && shape.rows == 1) rules->figure = Figure::Free;
  return rules;
}

}  // namespace hopslide
