import { readFileSync } from "node:fs";
import { expect, test } from "./game.js";
import { run } from "./host.js";

/** How many of the canvas's pixels are not those of a PNG, enlarged. */
function differences(page, png) {
  return page.evaluate(async (base64) => {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const picture = await createImageBitmap(new Blob([bytes]));
    const screen = document.getElementById("canvas");
    const { width, height } = screen;
    if (width % picture.width !== 0 || width * picture.height !== height * picture.width) return Infinity;
    const [shown, wanted] = [screen, picture].map((image) => {
      const context = new OffscreenCanvas(width, height).getContext("2d");
      context.imageSmoothingEnabled = false;
      context.drawImage(image, 0, 0, width, height);
      return new Uint32Array(context.getImageData(0, 0, width, height).data.buffer);
    });
    return shown.filter((pixel, at) => pixel !== wanted[at]).length;
  }, png.toString("base64"));
}

test("the handheld's pixels are the simulator's at every size, and the size is remembered @desktop", async ({
  game,
  page,
}, info) => {
  const shot = info.outputPath("simulator.png");
  const script = ["wait 500", "type shape", "a", "wait 5000", "type cas", "wait 5000", `shot ${shot}`];
  await game.startBoggle();
  await game.enter("shape");
  await game.says("SHAPE +2");
  await page.keyboard.type("cas");
  await game.use("Options");
  const sizes = await page.locator("#size option").evaluateAll((options) => options.map((option) => option.value));
  expect(sizes.shift()).toBe("window");
  expect(sizes).toHaveLength(7);
  for (const size of sizes) {
    await page.getByLabel("Screen", { exact: true }).selectOption(size);
    run("pocketwords", ["--open", "game=boggle&deal=1", "--screen", size, "--script", "-"], script.join("\n"));
    await expect.poll(() => differences(page, readFileSync(shot)), size).toBe(0);
  }
  await game.open();
  const { width, height } = await page.locator("#screen").boundingBox();
  expect(width / height).toBeCloseTo(128 / 64);
});

test("the handheld fills the width, and its buttons fit however a phone is held @phone", async ({ game, page }) => {
  await game.beHandheld();
  await game.open();
  expect((await page.locator("#screen").boundingBox()).width).toBeGreaterThan(0.97 * page.viewportSize().width);
  for (const size of ["390x664", "320x500", "412x915", "844x340", "667x320", "820x1100"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    for (const id of ["#screen", "#dpad", "#face", "#tools"]) {
      await expect(page.locator(id), `${id} at ${size}`).toBeInViewport({ ratio: 0.999 });
    }
    expect((await page.locator('[data-buttons="a"]').boundingBox()).width, size).toBeGreaterThanOrEqual(44);
  }
});

test("a message covers no control, at any size @phone", async ({ game, page }) => {
  await game.open("?game=boggle&deal=1&pack=7&packname=Year+3+spellings");
  await expect(game.messages).toContainText("Year 3 spellings");
  for (const size of ["390x844", "320x568", "844x390", "568x320", "1280x800"]) {
    const [width, height] = size.split("x").map(Number);
    await page.setViewportSize({ width, height });
    await expect(game.messages, size).toBeInViewport({ ratio: 0.999 });
    await game.settle();
    await game.text();
    const message = await game.messages.boundingBox();
    const controls = await page
      .locator("main :is(button, canvas):visible")
      .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().toJSON()));
    expect(Math.min(...controls.map(({ top }) => top)), size).toBeGreaterThanOrEqual(0);
    expect(Math.max(...controls.map(({ bottom }) => bottom)), size).toBeLessThanOrEqual(message.y + 1);
  }
});
