// Lays out topics and queries from left to right. A query's box also stands for the topic that it writes.
'use strict';

const TOPIC_WIDTH = 150;
const QUERY_WIDTH = 224;
const COLUMN_GAP = 40;
const BOX_HEIGHT = 50;
const ROW_HEIGHT = 60;

/** Takes the queries, each after those that feed it. Gives boxes with their places, and edges as paths. */
function layOut(queries) {
  const boxes = [];
  const writers = new Map();
  const add = (topic, box) => {
    boxes.push(box);
    writers.set(topic, [...(writers.get(topic) ?? []), box]);
    return box;
  };
  for (const query of queries) {
    const parents = query.sourceTopics.flatMap(topic =>
      writers.get(topic) ?? [add(topic, {topic, column: 0, parents: [], children: []})]);
    const column = 1 + Math.max(...parents.map(parent => parent.column));
    const box = add(query.sinkTopic, {query, column, parents, children: []});
    parents.forEach(parent => parent.children.push(box));
  }
  const rows = assignRows(boxes);
  for (const box of boxes) {
    box.width = box.query ? QUERY_WIDTH : TOPIC_WIDTH;
    box.x = box.query ? TOPIC_WIDTH - QUERY_WIDTH + box.column * (QUERY_WIDTH + COLUMN_GAP) : 0;
    box.y = box.row * ROW_HEIGHT;
  }
  return {
    boxes,
    edges: boxes.flatMap(to => to.parents.map(from => ({from, to, path: curve(from, to)}))),
    width: Math.max(0, ...boxes.map(box => box.x + box.width)),
    height: Math.max(0, rows * ROW_HEIGHT - (ROW_HEIGHT - BOX_HEIGHT)),
  };
}

/** A chain keeps its row, and each branch starts a new one. A join's other topics come right after it. */
function assignRows(boxes) {
  let rows = 0;
  const place = (box, row) => {
    box.row = row ?? rows++;
    let sameRow = box.row;
    for (const child of box.children) {
      if (child.row === undefined) {
        place(child, sameRow);
        sameRow = undefined;
      }
    }
    for (const parent of box.parents) {
      if (parent.row === undefined && !parent.query) {
        place(parent);
      }
    }
  };
  boxes.forEach(box => box.row === undefined && place(box));
  return rows;
}

/** Turns in the gaps between columns, and passes a column between its rows, so that it crosses no box. */
function curve(from, to) {
  const [y1, y2] = [from.y + BOX_HEIGHT / 2, to.y + BOX_HEIGHT / 2];
  // Neighbours' lines run side by side, so that it is clear which is whose.
  const middle = to.x - COLUMN_GAP / 2 + (from.row % 3 - 1) * 7;
  const start = middle - 12;
  const turn = Math.sign(y2 - y1) * 12;
  if (to.column > from.column + 1 && turn !== 0) {
    const gap = from.x + from.width + COLUMN_GAP / 2;
    const lane = y2 - Math.sign(turn) * ROW_HEIGHT / 2;
    return `M${from.x + from.width},${y1} Q${gap},${y1} ${gap},${y1 + turn} V${lane - turn} ` +
      `Q${gap},${lane} ${gap + 12},${lane} H${start} Q${middle},${lane} ${middle},${lane + turn} ` +
      `V${y2 - turn} Q${middle},${y2} ${to.x},${y2}`;
  }
  return `M${from.x + from.width},${y1} H${start} Q${middle},${y1} ${middle},${y1 + turn} ` +
    `V${y2 - turn} Q${middle},${y2} ${to.x},${y2}`;
}
