// Depth-first order and dominators of any graph whose nodes are numbered from 0.
#pragma once

#include <vector>

namespace gcnweave {

/// Each node's successors.
using Digraph = std::vector<std::vector<int>>;

/// The nodes that can be reached from the root.
std::vector<int> reversePostOrder(const Digraph &graph, int root);

/// The root is its own dominator. A node that cannot be reached has none, which is -1.
std::vector<int> immediateDominators(const Digraph &graph, int root);

Digraph reversed(const Digraph &graph);

/// A number for each node, which two share if each can be reached from the other.
std::vector<int> stronglyConnectedComponents(const Digraph &graph);

} // namespace gcnweave
