#include "graph/state_graph.hpp"

#include <algorithm>
#include <utility>

namespace hopslide {
namespace {

std::string_view keyOf(const Position& position) {
  return {reinterpret_cast<const char*>(position.data()), position.size()};
}

}  // namespace

StateGraph::StateGraph(Board board, MemoryBudget& memory)
    : board_(std::move(board)), memory_(&memory), nodes_(memory, {}) {}

int StateGraph::find(const Position& position) const {
  return positions.empty() ? -1 : nodes_.get(keyOf(position)) - 1;
}

int StateGraph::add(Position position, int depth) {
  if (const int node = find(position); node >= 0) return node;
  // A vector may have room for twice what it holds.
  const std::size_t bytes = position.size() + 2 * (sizeof(Position) + board_.maxDegree() * sizeof(Edge));
  isOutOfMemory_ = isOutOfMemory_ || !nodes_.reserve(1) || !memory_->tryReserve(bytes);
  if (isOutOfMemory_) return -1;
  positions.push_back(std::move(position));
  depths.push_back(depth);
  nodes_[keyOf(positions.back())] = size();
  return size() - 1;
}

void StateGraph::expandNext(const Filter& accepts) {
  const int from = expanded_++, depth = depths[from] + 1;
  for (const Move move : board_.moves(gapOf(positions[from]))) {
    if (!board_.allows(positions[from], move.to)) continue;
    Position next = moved(positions[from], move.to);
    int to = find(next);
    if (to < 0 && (!accepts || accepts(next, depth))) to = add(std::move(next), depth);
    if (to >= 0) edges.push_back({from, to});
  }
}

Error graphMemoryError(const MemoryBudget& memory) {
  if (memory.hasAllocationFailed()) return allocationFailedError();
  const auto megabytes = static_cast<long long>((memory.used() + memory.remaining()) / kMegabyte);
  return Error("limit", "graph-out-of-memory").with("memory", megabytes);
}

StateGraphJob::StateGraphJob(Request request)
    : request_(std::move(request)), memory_(request_.options.memory), graph_(request_.puzzle.board, memory_) {
  graph_.add(request_.puzzle.start, 0);
}

int StateGraphJob::maxPositions() const {
  return static_cast<int>(std::min<std::uint64_t>(kMaxGraphPositions, request_.options.budget));
}

bool StateGraphJob::advance(std::uint64_t budget) {
  for (; !graph_.isExhausted() && !graph_.isOutOfMemory() && graph_.size() <= maxPositions();
       graph_.expandNext()) {
    if (budget-- == 0) return false;
  }
  return true;
}

SearchProgress StateGraphJob::progress() const {
  return {{static_cast<std::uint64_t>(graph_.expanded()), graph_.edges.size(), graph_.positions.size()},
          memory_.used()};
}

Result<ListedGraph> StateGraphJob::result() const {
  if (graph_.isOutOfMemory()) return fail(graphMemoryError(memory_));
  if (graph_.size() > maxPositions())
    return fail(Error("limit", "graph-too-large").with("max", maxPositions()));
  return ListedGraph{request_.puzzle, graph_};
}

}  // namespace hopslide
