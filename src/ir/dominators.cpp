#include "ir/dominators.h"

#include <algorithm>
#include <numeric>

namespace gcnweave {

std::vector<int> reversePostOrder(const Digraph &graph, int root) {
  std::vector<int> order;
  std::vector<bool> seen(graph.size());
  std::vector<std::pair<int, size_t>> stack{{root, 0}};
  seen[root] = true;
  while (!stack.empty()) {
    auto &[node, done] = stack.back();
    if (done == graph[node].size()) {
      order.push_back(node);
      stack.pop_back();
    } else if (int next = graph[node][done++]; !seen[next]) {
      seen[next] = true;
      stack.emplace_back(next, 0);
    }
  }
  std::ranges::reverse(order);
  return order;
}

Digraph reversed(const Digraph &graph) {
  Digraph result(graph.size());
  for (int from = 0; from < std::ssize(graph); ++from)
    for (int to : graph[from])
      result[to].push_back(from);
  return result;
}

/// Kosaraju's algorithm.
std::vector<int> stronglyConnectedComponents(const Digraph &graph) {
  constexpr int Unnumbered = -1;
  int size = static_cast<int>(graph.size());
  Digraph rooted = graph, predecessors = reversed(graph);
  std::vector<int> &everyNode = rooted.emplace_back(size);
  std::iota(everyNode.begin(), everyNode.end(), 0);
  std::vector<int> component(size, Unnumbered);
  for (int leader : reversePostOrder(rooted, size))
    for (std::vector<int> work{leader}; !work.empty();) {
      int node = work.back();
      work.pop_back();
      if (node == size || component[node] != Unnumbered)
        continue;
      component[node] = leader;
      work.insert(work.end(), predecessors[node].begin(), predecessors[node].end());
    }
  return component;
}

/// Cooper, Harvey and Kennedy's iteration.
std::vector<int> immediateDominators(const Digraph &graph, int root) {
  std::vector<int> order = reversePostOrder(graph, root), rank(graph.size());
  for (int i = 0; i < std::ssize(order); ++i)
    rank[order[i]] = i;
  Digraph predecessors = reversed(graph);
  std::vector<int> dominator(graph.size(), -1);
  dominator[root] = root;
  auto nearestCommon = [&](int a, int b) {
    while (a != b) {
      int &later = rank[a] > rank[b] ? a : b;
      later = dominator[later];
    }
    return a;
  };
  for (bool changed = true; changed;) {
    changed = false;
    for (size_t i = 1; i < order.size(); ++i) {
      int common = -1;
      for (int from : predecessors[order[i]])
        if (dominator[from] >= 0)
          common = common < 0 ? from : nearestCommon(common, from);
      changed = changed || dominator[order[i]] != common;
      dominator[order[i]] = common;
    }
  }
  return dominator;
}

} // namespace gcnweave
