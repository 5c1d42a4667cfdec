#include "notation/pasted_table.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "notation/text.hpp"

namespace hopslide {
namespace {

using Tokens = std::vector<std::string_view>;
using Rows = std::vector<std::vector<int>>;

/// Rewrites a printed table, such as "0: 1 3" above "1: 0 2 4", as a dictionary.
Tokens bracketPrintedRows(const Tokens& printed) {
  Tokens tokens{"{"};
  for (std::size_t at = 0; at < printed.size(); ++at) {
    if (at > 0 && at + 1 < printed.size() && printed[at + 1] == ":") tokens.emplace_back("}");
    if (printed[at] != "{" && printed[at] != "}") tokens.push_back(printed[at]);
    if (printed[at] == ":") tokens.emplace_back("{");
  }
  tokens.insert(tokens.end(), 2, "}");
  return tokens;
}

/// Drops comments and separators, and puts spaces around each colon and bracket. Every opening bracket
/// becomes "{" and every closing one "}".
std::string withTokensSpaced(std::string_view text) {
  std::string spaced;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("//") || rest.starts_with('#')) {
      at = std::min(text.find('\n', at), text.size());
      spaced += ' ';
    } else if (rest.starts_with("/*")) {
      at = std::min(text.find("*/", at + 2), text.size()) + 1;
      spaced += ' ';
    } else if (isOneOf(rest[0], "{[(")) {
      spaced += " { ";
    } else if (isOneOf(rest[0], "}])")) {
      spaced += " } ";
    } else if (rest[0] == ':') {
      spaced += " : ";
    } else {
      spaced += isOneOf(rest[0], ",;\n") ? ' ' : rest[0];
    }
  }
  return spaced;
}

Tokens tokensIn(std::string_view spaced) {
  Tokens tokens = splitWords(spaced);
  // Java's List.of(…) and Arrays.asList(…) are treated as plain brackets.
  std::erase_if(tokens,
                [](std::string_view word) { return word.ends_with(".of") || word.ends_with(".asList"); });
  if (tokens.size() > 1 && parseNumber(tokens[0]) >= 0 && tokens[1] == ":") return bracketPrintedRows(tokens);
  // The rows may have been copied without the outer brackets.
  const bool areBareRows = tokens.size() > 2 && tokens[0] == "{" && tokens[1] != "{" && tokens[2] != ":" &&
                           std::ranges::count(tokens, "{") > 1;
  if (areBareRows) {
    tokens.insert(tokens.begin(), "{");
    tokens.emplace_back("}");
  }
  return tokens;
}

std::optional<int> integerIn(std::string_view word) {
  const bool isNegative = word.starts_with('-');
  const int size = parseNumber(word.substr(isNegative || word.starts_with('+') ? 1 : 0));
  return size < 0 || size == kMaxNumber ? std::nullopt : std::optional(isNegative ? -size : size);
}

/// Whether a row begins here: "{", or "3: {" in a dictionary.
bool beginsRow(const Tokens& tokens, std::size_t at) {
  return at < tokens.size() &&
         (tokens[at] == "{" || (at + 2 < tokens.size() && tokens[at + 1] == ":" && tokens[at + 2] == "{"));
}

Error badToken(std::string_view token, std::size_t row) {
  return Error("bad-option", "not-a-cell").with("value", token).with("cell", static_cast<long long>(row));
}

Result<Rows> rowsFrom(const Tokens& tokens, std::size_t at) {
  Rows rows;
  for (; beginsRow(tokens, at); ++at) {
    if (tokens[at] != "{" && std::cmp_not_equal(parseNumber(tokens[at]), rows.size()))
      return fail(
          Error("bad-option", "row-out-of-turn").with("value", tokens[at]).with("cell", std::ssize(rows)));
    at += tokens[at] == "{" ? 1 : 3;
    for (rows.emplace_back(); at < tokens.size() && tokens[at] != "}"; ++at) {
      const std::optional<int> entry = integerIn(tokens[at]);
      if (!entry) return fail(badToken(tokens[at], rows.size() - 1));
      rows.back().push_back(*entry);
    }
  }
  if (at >= tokens.size()) return fail({"bad-option", "table-not-closed"});
  if (tokens[at] != "}") return fail(badToken(tokens[at], rows.size()));
  return rows;
}

/// Whether the rows look like direction offsets: pairs such as {-1,0}, or a row of dx above a row of dy.
/// This is only checked after they have failed to parse as a table.
bool areOffsets(const Rows& rows) {
  bool hasNegative = false, areSmall = true, arePairs = true;
  for (const std::vector<int>& row : rows) {
    arePairs = arePairs && row.size() == 2;
    for (const int entry : row) {
      hasNegative = hasNegative || entry < 0;
      areSmall = areSmall && std::abs(entry) <= 2;
    }
  }
  return hasNegative && areSmall && (arePairs || rows.size() == 2) &&
         std::ranges::any_of(rows,
                             [](const auto& row) { return row.size() >= 2 && std::ranges::min(row) < 0; });
}

bool isMatrix(const Rows& rows) {
  return rows.size() > 2 && std::ranges::all_of(rows, [&](const std::vector<int>& row) {
           return row.size() == rows.size() &&
                  std::ranges::all_of(row, [](int entry) { return entry == 0 || entry == 1; });
         });
}

/// Whether rows that are not a valid table are a list of edges. Such a list has each edge once, or each edge
/// in both directions. Anything in between, with a row for each cell, is more likely a table with a typo.
bool areEdges(const Rows& rows, int cells) {
  std::ptrdiff_t mirrored = 0;
  bool isSuspect = false;
  for (const std::vector<int>& row : rows) {
    if (row.size() != 2 || std::ranges::min(row) < 0) return false;
    if (std::ssize(rows) != cells) continue;
    mirrored += int{std::ranges::count(rows, std::vector{row[1], row[0]}) > 0};
    isSuspect = isSuspect || row[0] == row[1] || std::ranges::count(rows, row) > 1;
  }
  return !isSuspect && (mirrored == 0 || mirrored == std::ssize(rows));
}

Result<Adjacency> tableOf(const Rows& rows, int cells) {
  if (std::ssize(rows) != cells)
    return fail(Error("bad-option", "table-rows").with("rows", std::ssize(rows)).with("cells", cells));
  Adjacency table(cells);
  for (int gap = 0; gap < cells; ++gap) {
    for (const int entry : rows[gap]) {
      if (entry == gap) return fail(Error("bad-option", "row-holds-itself").with("cell", gap));
      if (entry < -1 || entry >= cells)
        return fail(Error("bad-option", "entry-no-cell")
                        .with("row", gap)
                        .with("cell", entry)
                        .with("last", cells - 1));
      if (entry >= 0 && std::ranges::count(table[gap], entry) == 0)
        table[gap].push_back(static_cast<Cell>(entry));
    }
  }
  return table;
}

}  // namespace

Result<PastedGraph> parsePastedGraph(std::string_view text, int cells) {
  const Error offsets("bad-option", "table-of-offsets");
  const std::string spaced = withTokensSpaced(text);
  const Tokens tokens = tokensIn(spaced);
  // Where several brackets open together, the innermost opens the first row and the one before it opens the
  // table.
  std::size_t at = 0;
  while (at < tokens.size() && (tokens[at] != "{" || !beginsRow(tokens, at + 1) ||
                                (tokens[at + 1] == "{" && beginsRow(tokens, at + 2))))
    ++at;
  if (at == tokens.size()) {
    const bool hasNegative =
        std::ranges::any_of(tokens, [](std::string_view token) { return integerIn(token).value_or(0) < 0; });
    return fail(hasNegative ? offsets : Error("bad-option", "not-a-table"));
  }
  const Result<Rows> rows = rowsFrom(tokens, at + 1);
  if (!rows) return fail(rows.error());
  Result<Adjacency> table = tableOf(*rows, cells);
  if (table) return std::move(*table);
  if (isMatrix(*rows)) return fail({"bad-option", "table-is-matrix"});
  if (areOffsets(*rows)) return fail(offsets);
  if (std::ranges::count(tokens, ":") > 0 || !areEdges(*rows, cells)) return fail(table.error());
  std::string edges;
  for (const std::vector<int>& row : *rows)
    edges += std::to_string(row[0]) + "-" + std::to_string(row[1]) + " ";
  return edges;
}

}  // namespace hopslide
