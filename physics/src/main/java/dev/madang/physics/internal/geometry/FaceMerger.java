package dev.madang.physics.internal.geometry;

import dev.madang.physics.internal.geometry.HullBuilder.Facet;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Joins a hull's triangles that lie in one plane, since a body rests steadily only on a whole face. */
final class FaceMerger {
    private final long[][] grid;

    /** The facets that are not yet part of a face, by each of their edges. */
    private final Long2ObjectOpenHashMap<Facet> free = new Long2ObjectOpenHashMap<>();

    private FaceMerger(long[][] grid) {
        this.grid = grid;
    }

    /** Returns the corners of each face. */
    static int[][] merge(List<Facet> facets, long[][] grid) {
        FaceMerger merger = new FaceMerger(grid);
        for (Facet facet : facets) {
            for (int i = 0; i < 3; i++) {
                merger.free.put(HullBuilder.edge(facet.corner(i), facet.corner(i + 1)), facet);
            }
        }
        // The largest triangles have the most exact planes.
        List<Facet> seeds = new ArrayList<>(facets);
        seeds.sort(Comparator.comparingDouble(facet -> -facet.doubleArea()));
        List<IntArrayList> faces = new ArrayList<>();
        int[] facesAt = new int[grid.length];
        for (Facet seed : seeds) {
            if (merger.free.containsKey(HullBuilder.edge(seed.a(), seed.b()))) {
                IntArrayList face = merger.grow(seed);
                faces.add(face);
                for (int corner : face.toIntArray()) {
                    facesAt[corner]++;
                }
            }
        }
        // A point that only two faces share is partway along their edge.
        return faces.stream()
                .map(face -> Arrays.stream(face.toIntArray())
                        .filter(corner -> facesAt[corner] > 2)
                        .toArray())
                .filter(face -> face.length > 2)
                .toArray(int[][]::new);
    }

    private IntArrayList grow(Facet seed) {
        IntArrayList outline = IntArrayList.of(seed.a(), seed.b(), seed.c());
        take(seed);
        boolean grew = true;
        while (grew) {
            grew = false;
            for (int i = 0; i < outline.size(); i++) {
                grew |= absorb(seed, outline, i);
            }
        }
        return outline;
    }

    /** Takes in the facet beyond one edge, if it is in the seed's plane and the outline stays one loop. */
    private boolean absorb(Facet seed, IntArrayList outline, int edge) {
        int next = (edge + 1) % outline.size();
        int from = outline.getInt(edge), to = outline.getInt(next);
        Facet beyond = free.get(HullBuilder.edge(to, from));
        if (beyond == null) {
            return false;
        }
        int apex = beyond.a() + beyond.b() + beyond.c() - from - to;
        if (Math.abs(seed.height(grid[apex])) > HullBuilder.FLAT) {
            return false;
        }
        if (!outline.contains(apex)) {
            outline.add(edge + 1, apex);
        } else if (outline.size() > 3 && apex == outline.getInt((next + 1) % outline.size())) {
            outline.removeInt(next);
        } else {
            return false;
        }
        take(beyond);
        return true;
    }

    private void take(Facet facet) {
        for (int i = 0; i < 3; i++) {
            free.remove(HullBuilder.edge(facet.corner(i), facet.corner(i + 1)));
        }
    }
}
