// Ways to find every pair that overlaps, among many boxes.
class Crowds extends Boxes {
    //@ test
    //@ row: mark_area((col - 1) * size, (row - 1) * size, 3 * size, 3 * size)
    static void gridPairs(Crowd crowd) {
        int size = crowd.cellSize;
        for (int at = 0; at < 64; at++) crowd.first[at] = -1;
        for (int i = 0; i < crowd.count; i++) {
            int col = crowd.boxes[i].x / size;
            int row = crowd.boxes[i].y / size;
            for (int y = row - 1; y <= row + 1; y++)
                for (int x = col - 1; x <= col + 1; x++)
                    testCell(crowd, i, (y & 7) * 8 + (x & 7));
            int home = (row & 7) * 8 + (col & 7);
            crowd.next[i] = crowd.first[home];  // Filed after its tests,
            crowd.first[home] = i;              // so a pair is met once.
        }
    }

    //@ j: mark_box(crowd->boxes[j])
    //@ i: mark_box(crowd->boxes[i])
    static void testCell(Crowd crowd, int i, int cell) {
        for (int j = crowd.first[cell]; j >= 0; j = crowd.next[j])
            if (pairHits(j, i, crowd)) collide(j, i, crowd);
    }

    //@ test
    //@ j: mark_box(crowd->boxes[j])
    //@ i: mark_box(crowd->boxes[i])
    static void everyPair(Crowd crowd) {
        for (int i = 0; i < crowd.count; i++)
            for (int j = 0; j < i; j++)
                if (pairHits(j, i, crowd)) collide(j, i, crowd);
    }

    //@ test
    //@ a.x: mark_area(a->x / size * size, a->y / size * size, size, size)
    //@ a.y: mark_area(a->x / size * size, a->y / size * size, size, size)
    //@ b.x: mark_area(b->x / size * size, b->y / size * size, size, size)
    //@ b.y: mark_area(b->x / size * size, b->y / size * size, size, size)
    //@ j: mark_box(crowd->boxes[j])
    //@ i: mark_box(crowd->boxes[i])
    static void ownCellPairs(Crowd crowd) {
        int size = crowd.cellSize;
        for (int i = 0; i < crowd.count; i++) {
            for (int j = 0; j < i; j++) {
                Box a = crowd.boxes[j];
                Box b = crowd.boxes[i];
                // Only if their top left corners are in one cell.
                if (a.x / size == b.x / size
                        && a.y / size == b.y / size
                        && pairHits(j, i, crowd))
                    collide(j, i, crowd);
            }
        }
    }

    static boolean pairHits(int j, int i, Crowd crowd) {
        crowd.tests++;
        return overlaps(crowd.boxes[j], crowd.boxes[i]);
    }

    static void collide(int j, int i, Crowd crowd) {
        crowd.pairs++;
        if (i + j == 1) crowd.hasFirstTwo = true;
    }
}
