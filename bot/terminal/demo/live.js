
// Appended to simcord's app.js, whose `ui`, `state` and `dispatch` it uses.
const demo = FROM_SERVER;

// The header chooses the channel and the person, and the channel begins by saying what this is.
const channelPicker = Object.assign(document.createElement("select"), { id: "channel-picker" });
channelPicker.setAttribute("aria-labelledby", ui.channelName.id);
for (const [id, name] of Object.entries(demo.channels)) channelPicker.add(new Option(name, id));
channelPicker.onchange = () =>
  dispatch("viewer", { viewer_id: state.viewerId, channel: channelPicker.value });
ui.viewer.parentElement.firstChild.textContent = ui.viewer.ariaLabel = demo.youAre;
const channelControl = Object.assign(document.createElement("div"), { className: "viewer-control" });
channelControl.append(channelPicker);
ui.channelHash.parentElement.append(channelControl, ui.viewer.parentElement);
ui.timeline.prepend(Object.assign(document.createElement("p"), { id: "about", innerText: demo.about }));
document.title = "Masume";

// Countdowns run. A time with a year or a colon in it is not one.
setInterval(() => {
  const words = new Intl.RelativeTimeFormat(state.profile.locale, { numeric: "auto" });
  for (const time of document.querySelectorAll("time.discord-timestamp")) {
    if (/\d{4}|:/.test(time.textContent)) continue;
    const seconds = (new Date(time.dateTime) - Date.now()) / 1000;
    const [unit, size] = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]]
      .find(([, size]) => size === 1 || Math.abs(seconds) >= size);
    time.textContent = words.format(Math.round(seconds / size), unit);
  }
}, 500);

// A tap at the channel's foot stays there. simcord loses the foot, because a redrawn message is
// short until its picture has loaded.
const channel = ui.timeline;
let wasTappedAtFoot = false;
channel.addEventListener("click", () => {
  wasTappedAtFoot = channel.scrollHeight - channel.scrollTop - channel.clientHeight <= 1;
}, true);
for (const kind of ["wheel", "pointerdown", "keydown"])
  addEventListener(kind, () => { wasTappedAtFoot = false; }, true);
channel.addEventListener("load", () => {
  if (!wasTappedAtFoot) return;
  channel.scrollTop = channel.scrollHeight;
  channel.dispatchEvent(new Event("scroll"));  // Before simcord restores the place that it noted.
}, true);

// A new message scrolls into view.
let newest = null;
new MutationObserver(([{ target }]) => {
  if (state.snapshot) channelPicker.value = state.snapshot.channel.id;
  const last = target.lastElementChild, id = last?.dataset.messageId;
  if (newest && id > newest) requestAnimationFrame(() => last.scrollIntoView({ block: "nearest" }));
  if (id && !(id < newest)) newest = id;
}).observe(ui.messageList, { childList: true });

// A tap on a command in a message starts to type it, as in Discord.
channel.addEventListener("click", ({ target }) => {
  if (!target.matches(".command-mention")) return;
  const input = document.getElementById("channel-composer-input");
  input.value = target.textContent;
  input.focus();
  input.dispatchEvent(new Event("input", { bubbles: true }));
});
