package dev.madang.navigation.internal;

import java.util.Arrays;

/**
 * How the regions of {@link Chunks} hang together, which tells at once whether a goal can be reached, and which parts of the
 * map are dead ends. A door that is the only link between two parts is a <i>bridge</i>, and the bridges join the
 * <i>blocks</i> between them into a tree. A cheapest path never goes through a bridge and back, since walking along the door is
 * shorter. So it keeps to the blocks on the tree's one way from its start to its goal.
 */
public final class RegionGraph {
    final Chunks chunks;

    private final CostMap map;
    private boolean builtAsUniform;

    /** By chunk, the number of its first region. */
    private int[] firstRegions = {};

    /** A region's links are those from its entry in {@code firstLinks} up to the next region's. */
    private int[] firstLinks = {0}, links = {};

    /** By region. An island or a block goes by the first of its regions that the walk came to. */
    private int[] islands = {}, blocks = {}, parents = {};

    /** For the depth-first walk: when each region was found, the earliest that its subtree links to, and its next link. */
    private int[] foundAt = {}, earliest = {}, cursors = {}, inOrder = {};

    private boolean[] passedLinkToParent = {};

    /** By block, the last search that was allowed into it. */
    private long[] allowedFor = {};

    private long search;

    public RegionGraph(CostMap map) {
        this.map = map;
        chunks = new Chunks(map);
    }

    /** Follows the map's changes. */
    public void update() {
        if (chunks.update() || builtAsUniform != map.isUniform()) {
            builtAsUniform = map.isUniform();
            int count = numberRegions();
            link(count);
            findBlocks(count);
        }
    }

    /** Returns a number that two open cells share if, and only if, a path joins them. */
    int islandOf(int cell) {
        return islands[regionOf(cell, map.x(cell), map.y(cell))];
    }

    int islandOf(int chunk, int label) {
        return islands[firstRegions[chunk] + label];
    }

    /** Sets what {@link #allows} says, for two cells of one island. */
    void confineTo(int start, int goal) {
        search++;
        int one = blocks[regionOf(start, map.x(start), map.y(start))];
        int other = blocks[regionOf(goal, map.x(goal), map.y(goal))];
        while (one != other) {
            // The block that was found later cannot be above the other in the tree.
            if (foundAt[one] > foundAt[other]) {
                allowedFor[one] = search;
                one = blocks[parents[one]];
            } else {
                allowedFor[other] = search;
                other = blocks[parents[other]];
            }
        }
        allowedFor[one] = search;
    }

    boolean allows(int cell, int x, int y) {
        return allowedFor[blocks[regionOf(cell, x, y)]] == search;
    }

    private int regionOf(int cell, int x, int y) {
        return firstRegions[chunks.chunkAt(x, y)] + chunks.label(cell);
    }

    private int numberRegions() {
        if (firstRegions.length != chunks.count()) {
            firstRegions = new int[chunks.count()];
        }
        int count = 0;
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            firstRegions[chunk] = count;
            count += chunks.regionCount(chunk);
        }
        if (islands.length < count) {
            int room = 2 * count;
            firstLinks = new int[room + 1];
            islands = new int[room];
            blocks = new int[room];
            parents = new int[room];
            foundAt = new int[room];
            earliest = new int[room];
            cursors = new int[room];
            inOrder = new int[room];
            passedLinkToParent = new boolean[room];
            allowedFor = new long[room];
        }
        return count;
    }

    private void link(int count) {
        Arrays.fill(firstLinks, 0, count + 1, 0);
        forEachDoor(false);
        for (int region = 1; region <= count; region++) {
            firstLinks[region] += firstLinks[region - 1];
        }
        if (links.length < firstLinks[count]) {
            links = new int[2 * firstLinks[count]];
        }
        forEachDoor(true);
    }

    /** Counts each region's links, or fills them in from the end of its share, which leaves its entry at the start. */
    private void forEachDoor(boolean fill) {
        for (int chunk = 0; chunk < chunks.count(); chunk++) {
            for (int i = 0; i < chunks.doorCount(chunk); i++) {
                int door = chunks.door(chunk, i);
                int beyond = chunk + ((door & Chunks.DOOR_IS_NORTH) != 0 ? chunks.columns : 1);
                int near = firstRegions[chunk] + (door & 0xFF), far = firstRegions[beyond] + (door >> 8 & 0xFF);
                // Where costs differ, a way out and back may beat walking along a wide door. Two links are no bridge.
                for (int copies = builtAsUniform || (door & Chunks.DOOR_IS_WIDE) == 0 ? 1 : 2; copies > 0; copies--) {
                    if (fill) {
                        links[--firstLinks[near]] = far;
                        links[--firstLinks[far]] = near;
                    } else {
                        firstLinks[near]++;
                        firstLinks[far]++;
                    }
                }
            }
        }
    }

    /** Tarjan's method: the link to a region is a bridge if nothing below that region links to one above it. */
    private void findBlocks(int count) {
        Arrays.fill(foundAt, 0, count, -1);
        int found = 0;
        for (int root = 0; root < count; root++) {
            if (foundAt[root] < 0) {
                found = walk(root, found);
            }
        }
        for (int i = 0; i < count; i++) {
            int region = inOrder[i];
            islands[region] = parents[region] < 0 ? region : islands[parents[region]];
            blocks[region] = earliest[region] == foundAt[region] ? region : blocks[parents[region]];
        }
    }

    private int walk(int root, int foundBefore) {
        int found = foundBefore;
        enter(root, -1, found++);
        int region = root;
        while (region >= 0) {
            if (cursors[region] == firstLinks[region + 1]) {
                int parent = parents[region];
                if (parent >= 0) {
                    earliest[parent] = Math.min(earliest[parent], earliest[region]);
                }
                region = parent;
                continue;
            }
            int other = links[cursors[region]++];
            if (foundAt[other] < 0) {
                enter(other, region, found++);
                region = other;
            } else if (other == parents[region] && !passedLinkToParent[region]) {
                passedLinkToParent[region] = true;
            } else {
                earliest[region] = Math.min(earliest[region], foundAt[other]);
            }
        }
        return found;
    }

    private void enter(int region, int parent, int order) {
        parents[region] = parent;
        foundAt[region] = order;
        earliest[region] = order;
        inOrder[order] = region;
        cursors[region] = firstLinks[region];
        passedLinkToParent[region] = false;
    }
}
