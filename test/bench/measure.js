export function median(values) {
  return values.toSorted((first, second) => first - second)[values.length >> 1];
}

export function printTable(title, header, rows) {
  console.log(`\n${title}\n`);
  for (const cells of [header, header.map(() => '---'), ...rows]) console.log(`| ${cells.join(' | ')} |`);
}
