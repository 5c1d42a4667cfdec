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

using Words = std::vector<std::string_view>;

constexpr std::array<std::string_view, 6> kNames{"grid", "row", "torus", "ring", "king", "knight"};

/// Joins two numbers that were written with no sign between them. It is invisible, so no text holds it.
constexpr char kNoSign = 1;

Error badWord(const char* reason, std::string_view text) {
  std::string word(text);
  std::ranges::replace(word, kNoSign, ' ');
  return Error("bad-option", reason).with("value", word);
}

Result<Rules> parseNamedRule(const Words& words, Shape shape) {
  const auto name = std::ranges::find(kNames, lowerTrimmed(words[0]));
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
std::string joinPairs(std::string_view text, std::string_view separators) {
  std::string joined;
  for (const std::string_view part : split(text, separators)) {
    const Words words = splitWords(part, " ,\t\r");
    if (words.size() == 2 && parseNumber(words[0]) >= 0 && parseNumber(words[1]) >= 0) {
      joined.append(words[0]).append(1, kNoSign).append(words[1]);
    } else {
      joined += part;
    }
    joined += separators == "\n" ? ',' : ' ';
  }
  return joined;
}

/// Makes each edge one word, by joining "0 1", and normalizing "0 - 1" to "0-1", and "0->1" to "0>1".
std::string withEdgesAsWords(std::string_view text) {
  std::string joined;
  for (const char c : joinPairs(joinPairs(text, "\n"), ",")) {
    const bool isSign = isOneOf(c, "->"), followsSign = !joined.empty() && isOneOf(joined.back(), "->");
    while (isSign && joined.ends_with(' ')) joined.pop_back();
    if (c == '>' && joined.ends_with('-')) joined.pop_back();
    if (c != ' ' || !followsSign) joined += c;
  }
  return joined;
}

Result<Rules> parseEdgeList(std::string_view text, int cells) {
  Rules rules{"edges", 1, Adjacency(cells)};
  const std::string edges = withEdgesAsWords(text);
  for (const std::string_view edge : splitWords(edges)) {
    const std::size_t sign = std::min({edge.find_first_of("->"), edge.find(kNoSign), edge.size() - 1});
    const int from = parseNumber(edge.substr(0, sign)), into = parseNumber(edge.substr(sign + 1));
    if (from < 0 || into < 0) return fail(badWord("not-an-edge", edge));
    if (std::max(from, into) >= cells)
      return fail(badWord("no-such-cell", edge)
                      .with("cell", from >= into ? edge.substr(0, sign) : edge.substr(sign + 1))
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

bool isMatrix(std::string_view text) {
  const std::size_t rows = split(trimmed(text), "\n").size();
  return rows > 2 && trimmed(text, "01 ,\t\r\n").empty() &&
         std::cmp_equal(std::ranges::count_if(text, isDigit), rows * rows);
}

Result<Rules> parseBoardClause(std::string_view clause, const Shape& shape) {
  const Words words = splitWords(clause);
  if (words.empty()) return fail({"bad-option", "no-rules"});
  if (isMatrix(clause)) return fail({"bad-option", "table-is-matrix"});
  return isDigit(words[0][0]) ? parseEdgeList(clause, shape.cells()) : parseNamedRule(words, shape);
}

/// Parses a clause such as "W right" or "B left".
std::optional<Rules::OneWayRule> parseOneWay(const Words& words) {
  const std::string side = words.size() == 2 ? lowerTrimmed(words[1]) : "";
  if (side != "left" && side != "right") return std::nullopt;
  return Rules::OneWayRule{std::string(words[0]), side == "right"};
}

std::optional<Error> addOneWay(std::string_view clause, const Shape& shape, Rules& rules) {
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

Result<Rules> parseRules(std::string_view text, Shape shape) {
  const std::vector<std::string_view> clauses = split(text, ";");

  // Other declarations may come before a table, so look for one in the whole text. If the first clause is
  // valid, though, a later bracket is just the symbol of a piece.
  Result<Rules> rules = parseBoardClause(clauses[0], shape);
  const bool isPasted = !rules && containsAnyOf(text, "{[(:");
  if (isPasted) {
    Result<PastedGraph> graph = parsePastedGraph(text, shape.cells());
    if (!graph && graph.error().reason == "not-a-table" &&
        (rules.error().reason != "unknown-rule" || !containsAnyOf(text, "{[(")))
      return rules;
    if (!graph) return fail(graph.error());
    Adjacency* table = std::get_if<Adjacency>(&*graph);
    rules = table != nullptr ? Rules{"table", 1, std::move(*table)}
                             : parseEdgeList(*std::get_if<std::string>(&*graph), shape.cells());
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
