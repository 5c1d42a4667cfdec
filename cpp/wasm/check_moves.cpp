// The engine methods that check moves that the user wrote, and read the puzzles of a class's spreadsheet.
#include <array>
#include <utility>

#include "notation/moves.hpp"
#include "wasm/engine.hpp"
#include "wasm/puzzle.hpp"

namespace hopslide {

/// These names are in the order of `MoveStyle`.
constexpr std::array kMoveStyles{"gap",       "tile",     "pieces",    "cups",   "cells",
                                 "positions", "cupPairs", "cellPairs", "answer", "hops"};

static val toJs(const CheckedMoves& checked) {
  return Object()
      .with("style", kMoveStyles[std::to_underlying(checked.style)])
      .with("route", checked.route)
      .with("illegal", checked.illegal)
      .with("why", checked.illegalReason)
      .with("written", checked.moveCount)
      .with("claimed", checked.claimedCount)
      .with("endsAtGoal", checked.endsAtGoal);
}

namespace {

Task checkUserMoves(const Engine& engine, const std::string& bytes, const val& options,
                    const std::string& moves, const std::string& reading) {
  return finishedTask(engine.makeRequest(bytes, options).and_then([&](const Request& request) {
    return checkMoves(request.puzzle, moves, reading);
  }));
}

Task parseSpreadsheet(const Engine& /*engine*/, const std::string& bytes, const val& options) {
  return finishedTask(parseOptions(optionListOf(options)).transform([&](Options parsed) {
    parsed.parsing.prefersWrittenGoal = true;
    std::vector<Object> rows;
    parseTableRows(bytes, parsed.parsing, [&](int row, const Result<Puzzle>& puzzle) {
      rows.push_back(
          (puzzle ? describeStartAndGoal(*puzzle) : Object().with("error", puzzle.error())).with("row", row));
    });
    return rows;
  }));
}

}  // namespace

void bindCheckMoves(const EngineClass& engine) {
  engine.function("checkMoves", &checkUserMoves).function("parseSpreadsheet", &parseSpreadsheet);
}

}  // namespace hopslide
