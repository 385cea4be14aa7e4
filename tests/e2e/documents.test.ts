import { readFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { PDFDocument } from "pdf-lib";
import { expect } from "vitest";
import { cli } from "../support/cli";
import { completion, mockServer } from "../support/mock-server";
import { flaws, island, press, sees, test } from "./browser";

const chain = "lessons/a-chain-with-gates/";
const labels = "lessons/labels-that-code-can-switch-on/";
const phone = { viewport: { width: 320, height: 700 }, colorScheme: "dark" };
const invoice = readFileSync("content/cases/invoices/pdfs/i01.pdf");
const photo = readFileSync("content/cases/receipt-photos/photos/d01.jpg");
const slowly = { timeout: 60_000 };

const drop = (explorer, name, buffer) =>
  explorer.locator("input[type=file]").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
const isRead = (explorer, name) => explorer.getByText(`${name} is read.`).waitFor(slowly);

async function fill(explorer, fields) {
  for (const [label, text] of Object.entries(fields))
    await explorer.getByLabel(label, { exact: true }).fill(text);
}

async function connect(page, explorer, url) {
  await press(explorer, "Use a live model");
  await page.getByRole("dialog").getByLabel("Base address").fill(url);
  await press(page.getByRole("dialog"), "Connect");
}

test("the desk shows an invoice's pages, and links to its PDF", async ({ open }) => {
  const page = await open(chain);
  const desk = await island(page, "desk");
  const link = await desk.getByRole("link", { name: "i01.pdf" }).evaluate(({ href }) => href);
  expect(await (await page.request.get(link)).body()).toEqual(invoice);
  await desk.getByLabel("Invoice", { exact: true }).selectOption("i25");
  await expect
    .poll(() => desk.getByAltText("page 2 of 2").evaluate(({ naturalWidth }) => naturalWidth))
    .toBeGreaterThan(0);
});

test("a reader's PDF is read with no upload, and typed fields go through the gates", async ({ open }) => {
  const page = await open("lessons/when-code-already-knows/", phone);
  const asked = [];
  page.context().on("request", (request) => asked.push(`${request.method()} ${request.url()}`));
  await page.goto(new URL(`../../${chain}`, page.url()).href);
  const own = await island(page, "own-invoice");
  expect(asked.filter((each) => /readers\/|own-pdf/.test(each))).toEqual([]);
  await drop(own, "bill.PDF", invoice);
  await isRead(own, "bill.PDF");
  await sees(own).toContain("Oak shelves 240.00\nDelivery 36.00");
  expect(asked.filter((each) => !each.startsWith("GET") || each.includes("tesseract"))).toEqual([]);

  await fill(own, {
    Supplier: "Acme",
    Number: "7",
    Order: "X-1",
    "Line 1": "40",
    "Line 2": "2",
    Total: "42",
  });
  await sees(own).toContain("There is no such order.");
  await fill(own, { "Ordered from": "ACME Ltd", "Order's number": "X-1", "Order's total": "42.00" });
  await sees(own).toContain("posts 7, for $42.00.");
  expect(await flaws(page, { within: `#${await own.getAttribute("id")}` })).toEqual([]);
}, 90_000);

test("a scan is recognised, and a live model gets its text alone", async ({ open }) => {
  const fields = { supplier: "Fenn Rugs", number: "F-936", order: "PO-722", lines: [269.5], total: 269.5 };
  const server = await mockServer(() => completion({ content: JSON.stringify(fields) }), { cors: true });
  const page = await open(chain, { servers: [server.url] });
  const own = await island(page, "own-invoice");
  await press(own, "A scan");
  await isRead(own, "i28.pdf");
  await connect(page, own, server.url);
  await press(own, "Have mock copy the fields");
  await sees(own).toContain("posts F-936, for $269.50.");
  expect(server.seen.bodies.map(({ messages }) => messages.at(-1).content)).toEqual([
    expect.stringContaining("PO-722"),
  ]);
}, 90_000);

/** A PNG whose header claims 81 megapixels. */
function hugePng() {
  const png = Buffer.from(readFileSync("public/preview.png"));
  png.writeUInt32BE(9000, 16);
  png.writeUInt32BE(9000, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

test("a file that cannot be read says why, and the last good one stays", async ({ open }) => {
  const long = await PDFDocument.create();
  for (let page = 0; page < 11; page += 1) long.addPage();
  const own = await island(await open(chain), "own-invoice");
  await drop(own, "good.pdf", invoice);
  await isRead(own, "good.pdf");
  await fill(own, { Supplier: "Acme" });
  for (const [name, bytes, message] of [
    ["locked.pdf", readFileSync("tests/fixtures/encrypted.pdf"), "is encrypted"],
    ["torn.pdf", invoice.subarray(0, 600), "is damaged or cut short"],
    ["torn.jpg", photo.subarray(0, 5000), "is damaged"],
    ["long.pdf", Buffer.from(await long.save()), "has 11 pages"],
    ["heavy.pdf", Buffer.concat([invoice, Buffer.alloc(20 * 2 ** 20)]), "is over the limit of 20 MB"],
    ["wide.png", hugePng(), "is 9000 by 9000 pixels"],
    ["notes.docx", Buffer.from("PK\x03\x04"), "is not a PDF"],
    ["none.pdf", Buffer.alloc(0), "is empty"],
  ]) {
    await drop(own, name, bytes);
    await own.getByRole("alert").filter({ hasText: name }).waitFor(slowly);
    await sees(own.getByRole("alert")).toContain(`${name} ${message}`);
  }
  expect(await own.getByLabel("Supplier").inputValue()).toBe("Acme");
}, 90_000);

test("a reader's photo is recognised and labelled, after a failed download too", async ({ open }) => {
  const page = await open(labels, phone);
  const own = await island(page, "own-receipt");
  await page.context().route("**/eng.traineddata.gz", (route) => route.abort(), { times: 1 });
  await drop(own, "lunch.jpg", photo);
  await own.getByText("could not be loaded").waitFor(slowly);
  await drop(own, "lunch.jpg", photo);
  await isRead(own, "lunch.jpg");
  await sees(own).toContain("TOTAL $23.07");
  await fill(own, { Vendor: "Maple Diner", "Total, with its currency": "$23.07" });
  await sees(own).toContain("MISSING_INFO It has no readable date.");
  await fill(own, { Date: "May 22, 2026" });
  await sees(own).toContain("pay 23.07 USD for 2026-05-22");
  expect(await flaws(page, { within: `#${await own.getAttribute("id")}` })).toEqual([]);
}, 90_000);

test("the photos are sorted as the command line sorts them, and a reload keeps the choice", async ({
  open,
}) => {
  const { tasks } = (await cli(["eval", "receipt-photos", "--design", "both", "--json"])).json();
  const paid = tasks.filter(({ got }) => got !== "pay nothing");
  const page = await open(labels);
  const photos = await island(page, "photos");
  await press(photos, "Both must agree");
  await press(photos, /^p23, cropped/);
  await page.reload();
  await sees(await island(page, "photos")).toContain(`${paid.length} of ${tasks.length}`);
  await expect
    .poll(() => photos.getByAltText("Receipt p23").evaluate(({ naturalWidth }) => naturalWidth))
    .toBe(512);
  await press(photos, "A model that sees");
  await photos.getByRole("slider").press("End");
  await sees(photos).toContain("Paid: 0");
});

test("a live model that takes over a step is sent the task's photo", async ({ open }) => {
  const fields = { vendor: "Ink and Quill", date: "04/24/2026", total: "15.44", currency: "USD" };
  const server = await mockServer(() => completion({ content: JSON.stringify(fields) }), { cors: true });
  const page = await open("authors/invoices-and-receipts/", { servers: [server.url] });
  const trace = await island(page, "trace");
  await press(trace, "Change this step");
  await connect(page, trace, server.url);
  await press(trace, "Ask mock");
  await sees(trace).toContain("total “15.44”");
  const sent = readFileSync("content/cases/receipt-photos/photos/p19.jpg", "base64");
  expect(server.seen.bodies[0].messages[0].content[0].image_url.url).toBe(`data:image/jpeg;base64,${sent}`);
});

test("a phone shows the whole width of an invoice, where its amounts are", async ({ open }) => {
  const picture = (await open(chain, phone)).locator(".pages img").first();
  await picture.scrollIntoViewIfNeeded();
  const hidden = await picture.evaluate(async (image) => {
    await image.decode();
    const { scrollWidth, clientWidth } = image.closest(".pages");
    return scrollWidth - clientWidth;
  });
  expect(hidden).toBe(0);
});
