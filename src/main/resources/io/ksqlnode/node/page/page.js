// Draws /status, and asks for it again every two seconds. Names and SQL only ever become text nodes.
'use strict';

const REFRESH_MS = 2000;
const HISTORY = 60;
const TONES = {RUNNING: 'good', FAILED: 'bad', PAUSED: 'idle', SUPERSEDED: 'idle', STOPPED: 'idle'};
const compact = new Intl.NumberFormat('en', {notation: 'compact', maximumFractionDigits: 1});
const exact = new Intl.NumberFormat('en');

const byId = id => document.getElementById(id);
const short = number => number == null ? '–' : compact.format(number);
const long = number => number == null ? '–' : exact.format(number);
const sum = numbers => numbers.reduce((total, number) => total + (number ?? 0), 0);
const deadLetters = query => sum(Object.values(query.deadLetters));
const tone = state => TONES[state] ?? 'busy';
const link = query => '#' + new URLSearchParams({query: query.id});
const badge = state => element('span', {className: 'badge ' + tone(state)}, state.toLowerCase());

let current = JSON.parse(byId('first-status').textContent);
const totalsHistory = [];

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function shape(tag, attributes, ...children) {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, value));
  made.append(...children);
  return made;
}

/** Changes only what differs, so that a selection or the focus outlives a refresh. */
function fill(parent, children) {
  children.forEach((child, index) => {
    const old = parent.childNodes[index];
    if (!old) {
      parent.append(child);
    } else if (old.nodeType === Node.ELEMENT_NODE && old.cloneNode().isEqualNode(child.cloneNode())) {
      fill(old, [...child.childNodes]);
    } else if (!old.isEqualNode(child)) {
      old.replaceWith(child);
    }
  });
  [...parent.childNodes].slice(children.length).forEach(extra => extra.remove());
}

function duration(seconds) {
  const [size, unit] = [[86400, 'd'], [3600, 'h'], [60, 'min']].find(([size]) => seconds >= size) ?? [1, 's'];
  return `${+(seconds / size).toFixed(1)} ${unit}`;
}

function drawHeader() {
  document.title = `${current.service} · ksql-node`;
  byId('service').textContent = current.service;
  byId('facts').textContent = [
    current.label, current.filesHash && 'files ' + current.filesHash.slice(0, 12),
    'version ' + current.version, 'up ' + duration(current.uptimeSeconds),
  ].filter(Boolean).join(' · ');
  byId('readiness').textContent = current.ready ? 'ready' : 'not ready';
  byId('readiness').className = 'badge ' + (current.ready ? 'good' : 'bad');
}

function drawTotals() {
  const tile = (name, value, ...more) => element('div', {className: 'panel'},
    element('span', {className: 'muted'}, name), element('strong', {}, value), ...more);
  const series = (name, key) => {
    const values = totalsHistory.map(totals => totals[key]);
    const top = Math.max(1, ...values);
    const line = values.map((value, index) => `${index},${1 - value / top}`).join(' ');
    const right = values.length - 1;
    return tile(name, short(values.at(-1)), shape('svg', {viewBox: `0 0 ${Math.max(1, right)} 1`, preserveAspectRatio: 'none'},
      shape('polygon', {points: `0,1 ${line} ${right},1`})));
  };
  const running = current.queries.filter(query => query.state === 'RUNNING').length;
  fill(byId('totals'), [
    tile('Queries running', `${running} of ${current.queries.length}`),
    series('Records in, per second', 'rateIn'),
    series('Records out, per second', 'rateOut'),
    series('Lag, in records', 'lag'),
    tile('Dead letters', short(sum(current.queries.map(deadLetters)))),
  ]);
}

function drawProblems() {
  const items = current.problem ? [element('li', {}, current.problem)] : [];
  for (const query of current.queries) {
    const problem = (!query.ready && query.reason) || query.warning;
    if (problem) {
      items.push(element('li', {}, element('a', {href: link(query)}, query.id), problem));
    }
  }
  byId('problems').hidden = items.length === 0;
  fill(byId('problems'), items);
}

function card(query, chosen) {
  return element('a', {className: `card ${tone(query.state)} ${query === chosen ? 'chosen' : ''}`, href: link(query), title: query.id},
    element('b', {className: 'clip'}, query.id),
    element('span', {}, query.state === 'RUNNING' ? short(query.rateIn) + '/s' : query.state.toLowerCase()),
    element('span', {className: 'clip muted'}, '→ ' + query.sinkTopic),
    element('span', {className: 'muted'}, query.lag ? 'lag ' + short(query.lag) : ''));
}

function drawGraph(queries, chosen) {
  const {boxes, edges, width, height} = layOut(queries);
  const touches = edge => edge.from.query === chosen || edge.to.query === chosen;
  edges.sort((a, b) => touches(a) - touches(b));
  const paths = edges.map(edge => shape('path', {d: edge.path, class: touches(edge) ? 'chosen' : ''}));
  const drawn = boxes.map(box => {
    const made = box.query ? card(box.query, chosen) : element('div', {className: 'topic clip', title: box.topic}, box.topic);
    Object.assign(made.style, {left: box.x + 'px', top: box.y + 'px', width: box.width + 'px'});
    return made;
  });
  Object.assign(byId('graph').style, {width: width ? width + 'px' : '', height: height ? height + 'px' : ''});
  fill(byId('graph'), drawn.length ? [shape('svg', {}, ...paths), ...drawn] : [element('span', {className: 'muted'}, 'No queries to show.')]);
}

function drawTables(queries, chosen) {
  const count = number => element('td', {className: number ? 'bad' : 'muted'}, short(number));
  const troubleFirst = [...queries].sort((a, b) => (a.ready && !a.warning) - (b.ready && !b.warning));
  fill(byId('queries'), troubleFirst.map(query => element('tr', {className: query === chosen ? 'chosen' : ''},
    element('td', {}, element('a', {className: 'clip', href: link(query), title: query.id}, query.id)),
    element('td', {}, badge(query.state)),
    ...[query.rateIn, query.rateOut, query.lag].map(number => element('td', {}, short(number))),
    count(deadLetters(query)), count(query.restarts))));
  byId('connectors').hidden = current.connectors.length === 0;
  fill(byId('connectors').querySelector('tbody'), current.connectors.map(connector => element('tr', {},
    element('td', {className: 'clip'}, connector.name), element('td', {}, badge(connector.state)), element('td', {}, connector.reason ?? ''))));
}

function drawDetail(query) {
  const facts = [
    ['Because', query.reason],
    ['Warning', query.warning],
    ['Reads', query.sourceTopics.join(', ')],
    ['Writes', query.sinkTopic],
    ['Application', query.applicationId],
    ['Revision', String(query.revision)],
    ['Rebuild', query.rebuild && `${query.rebuild.phase.toLowerCase().replaceAll('_', ' ')}, ${long(query.rebuild.remainingRecords)} records to go`],
    ['Records in', long(query.recordsIn)],
    ['Records out', long(query.recordsOut)],
    ['Lag', long(query.lag)],
    ['Event-time delay', query.eventTimeDelayMs != null && duration(query.eventTimeDelayMs / 1000)],
    ['Left to restore', query.restoreRemaining && long(query.restoreRemaining)],
    ['State on disk', query.stateBytes && (query.stateBytes / 2 ** 20).toFixed(1) + ' MiB'],
    ['Dead letters', Object.entries(query.deadLetters).filter(([, n]) => n).map(([why, n]) => `${long(n)} ${why}`).join(', ')],
    ['Last dead letter', query.lastDeadLetter],
    ['Last failure', query.lastError],
    ['Declared at', query.location],
  ];
  fill(byId('figures'), [
    element('div', {className: 'heading'}, element('h2', {}, query.id), badge(query.state)),
    element('dl', {}, ...facts.filter(([, value]) => value).flatMap(([name, value]) => [element('dt', {}, name), element('dd', {}, value)])),
  ]);
  fill(byId('sql'), [document.createTextNode(query.sql)]);
}

function draw() {
  const wanted = byId('filter').value.toLowerCase();
  const shown = current.queries.filter(query =>
    [query.id, query.sinkTopic, ...query.sourceTopics].some(name => name.toLowerCase().includes(wanted)));
  const named = new URLSearchParams(location.hash.slice(1)).get('query');
  const chosen = current.queries.find(query => query.id === named) ?? shown[0];
  drawHeader();
  drawTotals();
  drawProblems();
  drawGraph(shown, chosen);
  drawTables(shown, chosen);
  byId('detail').hidden = !chosen;
  if (chosen) {
    drawDetail(chosen);
  }
}

function accept(next) {
  current = next;
  const total = key => sum(current.queries.map(query => query[key]));
  totalsHistory.push({rateIn: total('rateIn'), rateOut: total('rateOut'), lag: total('lag')});
  totalsHistory.splice(0, totalsHistory.length - HISTORY);
  draw();
}

async function refresh() {
  try {
    accept(await (await fetch('status', {signal: AbortSignal.timeout(5 * REFRESH_MS)})).json());
    document.body.className = '';
  } catch {
    document.body.className = 'stale';
    Object.assign(byId('readiness'), {className: 'badge bad', textContent: 'not answering'});
  }
  setTimeout(refresh, REFRESH_MS);
}

byId('filter').addEventListener('input', draw);
addEventListener('hashchange', draw);
accept(current);
setTimeout(refresh, REFRESH_MS);
