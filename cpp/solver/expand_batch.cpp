#include "solver/expand_batch.hpp"

#include "puzzle/packed.hpp"
#include "puzzle/ranked_colours.hpp"
#include "puzzle/ranked_grid.hpp"
#include "puzzle/ranked_pieces.hpp"
#include "search/astar.hpp"
#include "search/bfs.hpp"
#include "search/bidirectional.hpp"
#include "search/dfs.hpp"
#include "search/idastar.hpp"

namespace hopslide {
namespace {

/// Converts a search's states to `ObservedNode` and passes them to a `SearchObserver`, if there is one.
template <Space S>
struct ObserverAdapter {
  const S& space;
  SearchObserver* observer;

  void onExpand(const S::State& state, NodeInfo info) {
    if (observer != nullptr) observer->onExpand(observedNodeOf(space, state, info));
  }
  void onGenerate(const S::State& state, MoveOutcome outcome, NodeInfo info) {
    if (observer != nullptr) observer->onGenerate(observedNodeOf(space, state, info), outcome);
  }
};

/// `__restrict` tells the compiler that a store to the queue cannot change the search's members.
[[gnu::noinline]] Status expandWith(auto& __restrict search, int count, auto observer) {
  for (; count > 0; --count) {
    if (const Status status = search.expand(observer); status != Status::Running) return status;
  }
  return Status::Running;
}

}  // namespace

template <template <class> class SearchClass, Space S>
Status expandBatch(SearchClass<S>& search, int count, SearchObserver* observer) {
  if constexpr (requires { search.prefetchMarks(count); }) search.prefetchMarks(count);
  // A second copy of the loop, without an observer, is worth its code size only where an expansion takes
  // just a few instructions.
  if constexpr (DenseSpace<S> && sizeof(typename S::State) <= 16) {
    if (observer == nullptr) return expandWith(search, count, NullObserver{});
  }
  return expandWith(search, count, ObserverAdapter<S>{search.problem().space, observer});
}

// Each search with each space that search.cpp uses it with.
template Status expandBatch(Bfs<RankedGrid>&, int, SearchObserver*);
template Status expandBatch(BidirectionalBfs<RankedGrid>&, int, SearchObserver*);
template Status expandBatch(Bfs<RankedColours>&, int, SearchObserver*);
template Status expandBatch(BidirectionalBfs<RankedColours>&, int, SearchObserver*);
template Status expandBatch(Bfs<RankedPieces<1>>&, int, SearchObserver*);
template Status expandBatch(BidirectionalBfs<RankedPieces<1>>&, int, SearchObserver*);
template Status expandBatch(Bfs<RankedPieces<kMaxWords>>&, int, SearchObserver*);
template Status expandBatch(BidirectionalBfs<RankedPieces<kMaxWords>>&, int, SearchObserver*);
template Status expandBatch(Bfs<PackedSpace<1>>&, int, SearchObserver*);
template Status expandBatch(BidirectionalBfs<PackedSpace<1>>&, int, SearchObserver*);
template Status expandBatch(Dfs<PackedSpace<1>>&, int, SearchObserver*);
template Status expandBatch(AStar<PackedSpace<1>>&, int, SearchObserver*);
template Status expandBatch(IdaStar<PackedSpace<1>>&, int, SearchObserver*);
template Status expandBatch(Bfs<PackedSpace<kMaxWords>>&, int, SearchObserver*);
template Status expandBatch(BidirectionalBfs<PackedSpace<kMaxWords>>&, int, SearchObserver*);
template Status expandBatch(Dfs<PackedSpace<kMaxWords>>&, int, SearchObserver*);
template Status expandBatch(AStar<PackedSpace<kMaxWords>>&, int, SearchObserver*);
template Status expandBatch(IdaStar<PackedSpace<kMaxWords>>&, int, SearchObserver*);

}  // namespace hopslide
