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

/// Joins two numbers that were written with no sign between them. It is invisible, so no text holds it.
constexpr char32_t kNoSign = 1;

Error badWord(const char* reason, std::u32string_view text) {
  std::u32string word(text);
  std::ranges::replace(word, kNoSign, U' ');
  return Error("bad-option", reason).with("value", toUtf8(word));
}

Result<Rules> parseNamedRule(const Words& words, Shape shape) {
  const auto name = std::ranges::find(kNames, lowerTrimmed(toUtf8(words[0])));
  if (name == kNames.end()) return fail(badWord("unknown-rule", words[0]));
  const bool isChess = *name == "king" || *name == "knight", wraps = *name == "torus" || *name == "ring";
  if (const std::size_t maxWords = isChess ? 1 : 2; words.size() > maxWords)
    return fail(badWord("rule-goes-on", words[maxWords]));
  if (words.size() == 2) shape.reach = std::min(parseNumber(words[1]), kMaxCells);
  if (shape.reach < 1) return fail(badWord("not-a-reach", words[1]));

  const auto isChessMove = [&](int down, int across) {
    return *name == "king" ? std::max(down, across) == 1 : down * across == 2;
  };
  const bool isRing = wraps && (shape.rows == 1 || shape.columns == 1) && shape.cells() > 2;
  return Rules{*name, shape.reach,
               isChess ? makeTable(shape, false, isChessMove) : rowColumnTable(shape, wraps),
               isRing ? Geometry::Ring : Geometry::Grid};
}

/// Rewrites each part of the text that holds just two numbers as an edge.
std::u32string joinPairs(Text text, Text separators) {
  std::u32string joined;
  for (const Text part : split(text, separators)) {
    std::vector<Text> words = split(part, U" ,、");
    std::erase(words, U"");
    if (words.size() == 2 && parseNumber(words[0]) >= 0 && parseNumber(words[1]) >= 0) {
      joined.append(words[0]).append(1, kNoSign).append(words[1]);
    } else {
      joined += part;
    }
    joined += separators == U"\n" ? ',' : ' ';
  }
  return joined;
}

/// Splits a list of edges into words, joining "0 1", and normalizing "0 - 1" to "0-1", and "0->1" to "0>1".
Words edgesIn(std::u32string_view text) {
  std::u32string joined;
  for (const char32_t c : joinPairs(joinPairs(text, U"\n"), U",、")) {
    const bool isSign = isOneOf(c, U"->"), followsSign = !joined.empty() && isOneOf(joined.back(), U"->");
    while (isSign && joined.ends_with(' ')) joined.pop_back();
    if (c == '>' && joined.ends_with('-')) joined.pop_back();
    if (c != ' ' || !followsSign) joined += c;
  }
  return splitWords(joined);
}

Result<Rules> parseEdgeList(std::u32string_view text, int cells) {
  Rules rules{"edges", 1, Adjacency(cells)};
  for (const std::u32string& edge : edgesIn(text)) {
    const std::size_t sign = std::min({edge.find_first_of(U"->"), edge.find(kNoSign), edge.size() - 1});
    const int from = parseNumber(edge.substr(0, sign)), into = parseNumber(edge.substr(sign + 1));
    if (from < 0 || into < 0) return fail(badWord("not-an-edge", edge));
    if (std::max(from, into) >= cells)
      return fail(badWord("no-such-cell", edge)
                      .with("cell", toUtf8(from >= into ? edge.substr(0, sign) : edge.substr(sign + 1)))
                      .with("last", cells - 1));
    if (from == into) return fail(badWord("joined-to-itself", edge).with("cell", from));
    const auto join = [&](int gap, int cell) {
      if (std::ranges::count(rules.table[gap], cell) == 0)
        rules.table[gap].push_back(static_cast<Cell>(cell));
    };
    join(into, from);
    if (edge[sign] != '>') join(from, into);
  }
  for (std::vector<Cell>& row : rules.table) insertionSort(row);
  return rules;
}

bool isMatrix(Text text) {
  const std::size_t rows = split(trimmed(text), U"\n").size();
  return rows > 2 && trimmed(text, U"01 ,\n").empty() &&
         std::cmp_equal(std::ranges::count_if(text, isDigit), rows * rows);
}

Result<Rules> parseBoardClause(std::u32string_view clause, const Shape& shape) {
  const Words words = splitWords(clause);
  if (words.empty()) return fail({"bad-option", "no-rules"});
  if (isMatrix(clause)) return fail({"bad-option", "table-is-matrix"});
  return isDigit(words[0][0]) ? parseEdgeList(clause, shape.cells()) : parseNamedRule(words, shape);
}

/// Parses a clause such as "W right" or "B left".
std::optional<Rules::OneWayRule> parseOneWay(const Words& words) {
  const std::string side = words.size() == 2 ? lowerTrimmed(toUtf8(words[1])) : "";
  if (side != "left" && side != "right") return std::nullopt;
  return Rules::OneWayRule{toUtf8(words[0]), side == "right"};
}

std::optional<Error> addOneWay(std::u32string_view clause, const Shape& shape, Rules& rules) {
  const Words words = splitWords(clause);
  const std::optional<Rules::OneWayRule> oneWay = parseOneWay(words);
  if (words.empty()) return std::nullopt;
  clause = trimmed(clause);
  if (!oneWay) return badWord("not-a-way", clause);
  if (rules.name != "row" || shape.rows > 1) return badWord("ways-need-row", clause);
  if (std::ranges::count(rules.oneWayRules, oneWay->symbol, &Rules::OneWayRule::symbol) > 0)
    return badWord("way-twice", words[0]);
  rules.oneWayRules.push_back(*oneWay);
  return std::nullopt;
}

}  // namespace

Result<Rules> parseRules(std::string_view bytes, Shape shape) {
  if (bytes.size() > kMaxTextBytes) return fail({"too-large", "too-much-text"});
  std::u32string text;
  for (const std::u32string& line : strictLines(bytes)) text.append(line).append(U"\n");
  const std::vector<Text> clauses = split(text, U";");

  // Other declarations may come before a table, so look for one in the whole text. If the first clause is
  // valid, though, a later bracket is just the symbol of a piece.
  Result<Rules> rules = parseBoardClause(clauses[0], shape);
  const bool isPasted = !rules && text.find_first_of(U"{[(:") != std::u32string::npos;
  if (isPasted) {
    Result<PastedGraph> graph = parsePastedGraph(text, shape.cells());
    if (!graph && graph.error().reason == "not-a-table" &&
        (rules.error().reason != "unknown-rule" || text.find_first_of(U"{[(") == std::u32string::npos))
      return rules;
    if (!graph) return fail(graph.error());
    Adjacency* table = std::get_if<Adjacency>(&*graph);
    rules = table != nullptr ? Rules{"table", 1, std::move(*table)}
                             : parseEdgeList(*std::get_if<std::u32string>(&*graph), shape.cells());
  }
  if (!rules) return rules;

  for (std::size_t nth = 1; nth < clauses.size(); ++nth) {
    // Any other text around a pasted graph is part of the program that it came from, and is ignored.
    if (isPasted && !parseOneWay(splitWords(clauses[nth]))) continue;
    if (const std::optional<Error> error = addOneWay(clauses[nth], shape, *rules)) return fail(*error);
  }
  if ((rules->name == "table" || rules->name == "edges") && shape.rows == 1) rules->geometry = Geometry::Free;
  return rules;
}

}  // namespace hopslide
