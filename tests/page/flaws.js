// What a person would find wrong with the screen at a glance, as a list of sentences.
async () => {
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
  const SLACK_PX = 3;
  const SMALLEST_BUTTON_PX = 24;
  const flaws = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const visible = (each) => each.checkVisibility() && !each.closest(".unseen") && each.getBoundingClientRect().width > 1;
  const all = (selector) => [...root.querySelectorAll(selector)].filter(visible);
  const overflows = (each) => each.scrollHeight > each.clientHeight + SLACK_PX || each.scrollWidth > each.clientWidth + SLACK_PX;
  const name = (each) => each.id || each.textContent.trim().slice(0, 30);

  for (const each of [document.documentElement, ...all("#stage, #seated, #spoken, #actions, #finish, header, #asked .button, #sheet-body:not(:has(.transcript))")]) {
    if (overflows(each)) flaws.push(`${name(each)} is cut off`);
  }
  if (document.documentElement.scrollWidth > innerWidth) flaws.push("the page is wider than the screen");
  const buttons = all("button");
  for (const each of buttons) {
    const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
    const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) flaws.push(`${name(each)} is off the screen`);
    else if (!each.contains(onTop) && !onTop?.closest("#sure")) flaws.push(`${name(each)} is covered`);
    if (each.matches(".button") && Math.min(width, height) < SMALLEST_BUTTON_PX) flaws.push(`${name(each)} is too small to tap`);
  }

  // Rows of a panel repeat their buttons, and a sheet's tab shows a picture of what is under it.
  const pictured = buttons.filter((each) => each.querySelector(".pictures > *") && !each.closest(".panel, .mat, #tabs, #sure"));
  for (const alike of Map.groupBy(pictured, (each) => each.querySelector(".pictures").innerHTML).values()) {
    if (new Set(alike.map((each) => each.dataset.intent ?? name(each))).size > 1 || new Set(alike.map((each) => each.parentNode)).size < alike.length) {
      flaws.push(`${alike.map(name).join(" and ")} share a picture`);
    }
  }
  for (const each of all("svg:has(> use)").flatMap((svg) => [...svg.querySelectorAll("use")])) {
    if (!document.querySelector(each.getAttribute("href"))) flaws.push(`there is no picture ${each.getAttribute("href")}`);
  }
  return [...new Set(flaws)];
}
