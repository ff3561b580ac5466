#include "analysis/paths/wave_path.h"

#include <deque>
#include <set>

namespace gcnweave {
namespace {

/// Like trips that are listed: enough for the queues to fill.
constexpr int ListedInnerTrips = 3, ListedOuterTrips = 2;
/// Of a loop whose trips all differ.
constexpr size_t MostListedTrips = 12;

using Visits = std::span<const BlockVisit>;

bool takeOneWay(Visits a, Visits b) {
  return std::ranges::equal(a, b, {}, &BlockVisit::block, &BlockVisit::block);
}

class PathFolder {
public:
  explicit PathFolder(const Cfg &cfg) : cfg(cfg) {}

  void add(int block, double weight) {
    while (!loops.empty() && !cfg.forest.holds(loops.back().loop, block))
      loops.pop_back();
    if (std::optional<size_t> loop = cfg.forest.headedBy(block)) {
      if (loops.empty() || loops.back().loop != loop)
        loops.push_back({*loop, {}});
      else
        foldLastTrip(loops.back());
      loops.back().starts.push_back(visits.size());
    }
    visits.push_back({block, weight});
  }

  std::vector<BlockVisit> visits;

private:
  struct OpenLoop {
    size_t loop;
    /// Of the trips that are listed.
    std::vector<size_t> starts;
  };

  std::span<BlockVisit> tripOf(const OpenLoop &open, size_t trip) {
    size_t end = trip + 1 < open.starts.size() ? open.starts[trip + 1] : visits.size();
    return std::span(visits).subspan(open.starts[trip], end - open.starts[trip]);
  }

  void foldLastTrip(OpenLoop &open) {
    size_t last = open.starts.size() - 1;
    Visits trip = tripOf(open, last);
    std::vector<size_t> like;
    for (size_t earlier = 0; earlier < last; ++earlier)
      if (takeOneWay(trip, tripOf(open, earlier)))
        like.push_back(earlier);
    int listed = cfg.forest.nodes[open.loop].children.empty() ? ListedInnerTrips : ListedOuterTrips;
    if (std::ssize(like) < listed && last < MostListedTrips)
      return;
    if (like.empty()) {
      std::span<BlockVisit> standIn = tripOf(open, last - 1);
      double growth = 1 + trip.front().weight / standIn.front().weight;
      for (BlockVisit &visit : standIn)
        visit.weight *= growth;
    } else {
      for (size_t i = 0; i < trip.size(); ++i)
        tripOf(open, like.back())[i].weight += trip[i].weight;
    }
    visits.resize(open.starts.back());
    open.starts.pop_back();
  }

  const Cfg &cfg;
  /// Outermost first.
  std::vector<OpenLoop> loops;
};

struct Stop {
  BlockVisit visit;
  /// It got its weight from a decision of its own.
  bool isDecided;
};

/// A trip of an unrolled loop takes the decisions of several old ones, of which one may stand for
/// very many. Its blocks hold the work of all of them, mixed, so each gets their mean.
void evenOutWeights(std::span<Stop> ofLoop) {
  struct Trip {
    std::span<Stop> stops;
    double sum = 0, count = 0;
  };
  std::vector<Trip> trips;
  for (Stop &stop : ofLoop) {
    if (stop.visit.block == ofLoop.front().visit.block)
      trips.push_back({{&stop, 0}});
    Trip &trip = trips.back();
    trip.stops = {trip.stops.data(), trip.stops.size() + 1};
    if (stop.isDecided) {
      trip.sum += stop.visit.weight;
      ++trip.count;
    }
  }
  for (const Trip &trip : trips)
    for (Stop &stop : trip.stops)
      stop.visit.weight = trip.count > 0 ? trip.sum / trip.count : stop.visit.weight;
}

void evenOutUnrolledLoops(const Cfg &cfg, const Origins &origins, std::span<Stop> stops) {
  std::set<std::pair<size_t, int>> branches;
  std::set<size_t> unrolled;
  for (auto [index, origin] : origins)
    if (std::optional<size_t> loop = cfg.forest.loopOf[cfg.blockOf[index]];
        loop && cfg.code[index].kind() == Kind::Branch && !branches.emplace(*loop, origin).second)
      unrolled.insert(*loop);
  for (auto first = stops.begin(), last = first; first != stops.end(); first = last) {
    std::optional<size_t> loop = cfg.forest.loopOf[first->visit.block];
    last = std::find_if(first, stops.end(), [&](const Stop &stop) {
      return cfg.forest.loopOf[stop.visit.block] != loop;
    });
    if (loop && unrolled.contains(*loop) && cfg.forest.nodes[*loop].children.empty())
      evenOutWeights({first, last});
  }
}

} // namespace

WavePath pathOf(const Analyses &analyses, std::span<const Decision> decisions,
                const Origins *origins) {
  const Cfg &cfg = analyses.cfg;
  // A pipeline may run one branch a trip ahead of another, so each has a queue of its own.
  std::map<int, std::deque<const Decision *>> queues;
  for (const Decision &decision : decisions)
    queues[decision.branch].push_back(&decision);
  std::vector<Stop> stops;
  bool isDecided = false;
  int entry = entryOf(analyses), id = cfg.blockOf[entry];
  double weight = 1;
  // More blocks than there are with no decision between them go round for ever.
  for (size_t undecided = 0; id != cfg.outside() && undecided < cfg.blocks.size(); ++undecided) {
    const std::vector<int> &ways = cfg.blocks[id].successors;
    int branch = cfg.blocks[id].end - 1, next = ways.empty() ? cfg.outside() : ways.back();
    int origin = !origins ? branch : origins->contains(branch) ? origins->at(branch) : -1;
    isDecided = false;
    if (auto queue = queues.find(origin);
        ways.size() == 2 && queue != queues.end() && !queue->second.empty()) {
      const Decision &decision = *queue->second.front();
      queue->second.pop_front();
      next = ways[decision.isZero == cfg.code[branch].desc->branch().takenIfZero ? 0 : 1];
      weight = decision.weight;
      undecided = 0;
      isDecided = true;
    }
    stops.push_back({{id, cfg.forest.loopOf[id] ? weight : 1}, isDecided});
    id = next;
  }
  if (origins)
    evenOutUnrolledLoops(cfg, *origins, stops);
  PathFolder folder(cfg);
  for (const Stop &stop : stops)
    folder.add(stop.visit.block, stop.visit.weight);
  return {std::move(folder.visits), entry};
}

std::vector<double> countRuns(const Cfg &cfg, const WavePath &path) {
  std::vector<double> runs(cfg.blocks.size());
  for (auto [block, weight] : path.visits)
    runs[block] += weight;
  return runs;
}

std::map<int, CommonTrip> findCommonTrips(const Cfg &cfg, const WavePath &path) {
  Visits visits = path.visits;
  std::map<int, std::vector<CommonTrip>> ways;
  for (size_t begin = 0; begin < visits.size(); ++begin) {
    int header = visits[begin].block;
    std::optional<size_t> loop = cfg.forest.headedBy(header);
    size_t end = begin + 1;
    while (loop && end < visits.size() && visits[end].block != header &&
           cfg.forest.loopOf[visits[end].block] == loop)
      ++end;
    if (!loop || !cfg.forest.nodes[*loop].children.empty() || end == visits.size() ||
        visits[end].block != header)
      continue;
    std::vector<CommonTrip> &known = ways[header];
    auto way = std::ranges::find_if(known, [&](const CommonTrip &trip) {
      return takeOneWay(visits.subspan(trip.begin, trip.end - trip.begin),
                        visits.subspan(begin, end - begin));
    });
    if (way == known.end())
      way = known.insert(way, {begin, end});
    way->starts.push_back(begin);
    way->count += visits[begin].weight;
  }
  std::map<int, CommonTrip> common;
  for (const auto &[header, known] : ways)
    common[header] = std::ranges::max(known, {}, &CommonTrip::count);
  return common;
}

} // namespace gcnweave
