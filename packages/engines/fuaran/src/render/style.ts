const TONES = {
  Subdued: "#64748b",
  Brand: "#4f46e5",
  Success: "#15803d",
  Warning: "#b45309",
  Critical: "#b91c1c",
  Info: "#0369a1",
};

export const STYLE = `
*{box-sizing:border-box;min-width:0}[hidden]{display:none!important}
body{--line:#e2e8f0;--soft:#5b6678;--brand:${TONES.Brand};margin:0;padding:24px;background:#f8fafc;color:#0f172a;font:15px/1.5 Inter,system-ui,sans-serif;overflow-wrap:break-word}
${Object.entries(TONES)
  .map(([tone, colour]) => `[data-tone=${tone}]{--tone:${colour}}`)
  .join("")}
h1,h2,h3,h4,h5,h6,p,figure,ul,ol,pre{margin:0}h1,h2,h3{line-height:1.25}a{color:var(--brand)}hr{border:0;border-top:1px solid var(--line);margin:4px 0}
small{display:block;color:var(--soft);font-size:13px;font-weight:400}button,input,select,textarea{font:inherit;color:inherit}button{cursor:pointer}
:focus-visible,.segments label:has(:focus-visible){outline:2px solid var(--brand);outline-offset:2px}:disabled{opacity:.55;cursor:not-allowed}.field :is(input,select,textarea):not([type=checkbox],[type=radio]):disabled{background:var(--line)}
.node:empty,.node:has(>[hidden]:only-child){display:none}.node[data-tone]{color:var(--tone)}
.Loud{font-weight:700}.Quiet{opacity:.72}.node.Spacious{padding:12px}.node.Compact .flow{gap:8px}.Display{font-family:Georgia,serif}.Structural,.Data{font-variant-numeric:tabular-nums}
.Eyebrow{font-size:12px;font-weight:600;letter-spacing:.08em;text-transform:uppercase;color:var(--soft)}.Caption{font-size:13px;font-weight:400;color:var(--soft)}.Lead,.Lede{font-size:19px;font-weight:400}
.title{font-size:17px;margin-bottom:12px}.Dashboard>.title{font-size:24px}
.flow{display:flex;gap:16px}.flow.Vertical,.flow.Auto{flex-direction:column}.flow.Horizontal{align-items:center}.flow.Grid{display:grid}
.flow.Horizontal>:has(>:is(.box,.metric,.chart,.grid,.progress,.form,.map,.field)){flex:1 1 160px;align-self:stretch}
.Dashboard>.flow.Auto{flex-flow:row wrap}.Dashboard>.flow.Auto>*{flex:1 1 100%}.Dashboard>.flow.Auto>:has(>:is(.metric,.fact)){flex-basis:180px}.Dashboard>.flow.Auto>:has(>.Card){flex-basis:340px}
.Card,.metric,details,.dialog,.grid{background:#fff;border:1px solid var(--line);border-radius:10px}.Card,.metric,.dialog{padding:18px}.Card,.metric{height:100%}
.split{display:flex;gap:24px}.scroll{overflow:auto}.scroll>*{flex-shrink:0}
[role=tablist]{display:flex;flex-wrap:wrap;gap:4px;margin-bottom:16px}[role=tab]{display:flex;gap:8px;align-items:center;padding:8px 14px;border:0;background:none;color:var(--soft)}
[aria-selected=true]{color:var(--brand);font-weight:600}.tabs>[role=tablist]{box-shadow:0 1px var(--line)}.tabs [aria-selected=true]{box-shadow:0 2px var(--brand)}
.tabs.Vertical{display:flex;gap:24px}.tabs.Vertical>[role=tablist]{flex-direction:column;box-shadow:none}.tabs.Vertical>[role=tabpanel]{flex:1}
.stepper [role=tab] b{width:26px;line-height:26px;border-radius:50%;background:var(--line)}.stepper [aria-selected=true] b{background:var(--brand);color:#fff}
summary{padding:12px 18px;font-weight:600;cursor:pointer}details>.flow{padding:0 18px 16px}
.backdrop{display:grid;place-items:center;padding:40px 16px;border-radius:10px;background:#0f172a66}.dialog{position:relative;width:min(460px,100%);box-shadow:0 12px 32px #0003}
.dismiss{border:0;background:none;color:var(--soft);padding:2px;margin-left:auto}.dialog>.dismiss{float:right}
.icon{width:1.15em;height:1.15em;flex:none;fill:none;stroke:currentColor;stroke-width:2;stroke-linecap:round;stroke-linejoin:round;vertical-align:-.2em}
.glyph{color:var(--tone);font-size:20px}.glyph.Small{font-size:14px}.glyph.Large{font-size:36px}
.label{display:flex;flex-wrap:wrap;gap:6px;align-items:center;color:var(--soft);font-size:13px}.figure{font-size:28px;font-weight:650;color:var(--tone)}.trend{font-weight:600;color:#0f172a}
.metric.Compact{padding:10px}.metric.Spacious{padding:28px}.metric.Loud .figure{font-size:36px}.fact .value{font-size:17px;color:var(--tone)}
.badge,.callout{background:color-mix(in srgb,var(--tone,#64748b) 10%,#fff)}.badge{display:inline-block;padding:2px 10px;border-radius:12px;font-size:13px;font-weight:600;color:var(--tone,#475569)}
.callout{display:flex;gap:12px;align-items:start;padding:14px 16px;border-radius:8px;border-left:4px solid var(--tone,#64748b)}.callout>.icon{color:var(--tone);margin-top:3px}.toast{max-width:420px;margin-left:auto;box-shadow:0 6px 18px #0002}
.pair{display:flex;gap:12px;justify-content:space-between;align-items:center}.number{text-align:right;font-variant-numeric:tabular-nums}.summary>.node{padding:8px 0}.summary>.node+.node{border-top:1px solid var(--line)}
.track{height:8px;margin:6px 0;border-radius:4px;background:var(--line)}.track i{display:block;height:100%;border-radius:4px;background:var(--tone,var(--brand))}.track .busy{opacity:.4;background:repeating-linear-gradient(120deg,var(--brand) 0 10px,#fff 0 20px)}
.skeleton i{display:block;height:14px;margin:10px 0;border-radius:7px;background:var(--line)}.skeleton i:last-child{width:60%}
.sparkline{width:160px;height:36px;fill:none;stroke:var(--tone,var(--brand));stroke-width:2}.drawing{display:block;width:100%;max-height:360px}
.placeholder,.image{display:grid;place-content:center;justify-items:center;gap:4px;min-height:120px;padding:16px;color:var(--soft);text-align:center}.placeholder{border:1px dashed #94a3b8;border-radius:10px}
.image{background:var(--line)}.image.Rounded{border-radius:14px}.image.Avatar{display:block;width:56px;min-height:0;padding:0;line-height:56px;border-radius:50%;font-weight:600;text-transform:uppercase}
.stand-in{font:13px ui-monospace,monospace;color:var(--soft);background:#eef2f7;padding:2px 6px;border-radius:4px}
.prose>*+*{margin-top:10px}.prose .image{display:inline-grid;min-height:0;padding:8px 14px;border-radius:6px;font-size:13px}.prose pre{overflow:auto;padding:12px;background:#eef2f7;border-radius:8px}blockquote{margin:0;padding-left:14px;border-left:3px solid var(--line)}.fuaran-task-item{list-style:none}
code{font:13px/1.6 ui-monospace,monospace}.code{background:#0f172a;color:#e2e8f0;border-radius:10px;padding:10px 0}.code .pair{padding:0 16px 6px;font-size:13px;color:#a8b3c5}.code button{border:0;background:none}.code pre{overflow:auto}
.code span{display:block;padding:0 16px}.code .marked{background:#ffffff22}[data-line]:before{content:attr(data-line);display:inline-block;width:3ch;margin-right:1ch;color:#8b98ad}.math{font-size:20px}
.grid{overflow:auto}table{width:100%;border-collapse:collapse}th,td{padding:9px 14px}th:not([align],.number){text-align:left}th{font-size:13px;color:var(--soft)}td,.footer{border-top:1px solid var(--line)}.footer{padding:10px;text-align:center;font-size:13px;color:var(--soft)}
.chart svg,.map svg{display:block;width:100%}.chart svg{max-height:380px}.chart{container-type:inline-size}.chart .narrow{display:none}@container(max-width:480px){.chart .narrow{display:block}.chart .wide{display:none}}
.chart text{font-size:11px;fill:var(--soft)}.chart .title{margin:0}.rule{stroke:var(--line)}.axis{text-align:center}
.plot{display:flex;flex-direction:column;gap:8px}.plot.Top{flex-direction:column-reverse}.plot.Right{flex-direction:row;align-items:center}.plot.Right>:first-child{flex:1}.plot.Right .legend{flex-direction:column}
.legend{display:flex;flex-wrap:wrap;gap:4px 16px;justify-content:center;font-size:13px}.legend i{display:inline-block;width:10px;height:10px;margin-right:6px;border-radius:2px}
.map svg{border-radius:10px;background:#f1efe7}.map .sea{background:#cfe3f3}.map path{fill:#f1efe7;stroke:#c9c5b5}.map circle{fill:var(--brand);stroke:#fff;stroke-width:2}.map text{font-size:13px;font-weight:600;text-anchor:middle;stroke:#fff;stroke-width:3;paint-order:stroke}
.form{display:grid;gap:14px;justify-items:start}.form>.field{width:100%}.filters{display:flex;flex-wrap:wrap;gap:12px 20px}.filters>.field{min-width:160px}.filters>.field:has(>.tick){align-self:end;padding-bottom:6px}
.field{border:0;margin:0;padding:0}.field>label,legend{display:block;padding:0;margin-bottom:4px;font-weight:550;font-size:14px}.required,.error{color:${TONES.Critical}}.error:empty{display:none}.field>small{margin-top:4px}textarea{display:block}
.field :is(input:not([type=checkbox],[type=radio]),select,textarea){width:100%;padding:8px 10px;border:1px solid #94a3b8;border-radius:7px;background:#fff}.field [aria-invalid]{border-color:${TONES.Critical}!important}
.field input[type=file]{padding:24px;border-style:dashed}.field>.tick{display:flex;gap:10px;align-items:center}input{accent-color:var(--brand)}.checkbox{width:18px;height:18px;margin:0;flex:none}
.toggle{appearance:none;flex:none;width:38px;height:22px;margin:0;border-radius:11px;background:radial-gradient(circle,#fff 8px,#0000 9px) left/22px no-repeat #94a3b8}.toggle:checked{background-color:var(--brand);background-position:right}
.segments{display:inline-flex;flex-wrap:wrap;gap:2px;padding:3px;border-radius:9px;background:var(--line)}.segments:has([data-stacked]){flex-direction:column}.segments label{position:relative;padding:6px 14px;border-radius:7px;cursor:pointer}
.segments input{position:absolute;inset:0;width:100%;height:100%;margin:0;opacity:0;cursor:inherit}.segments label:has(:checked){background:#fff;color:var(--brand);font-weight:600}
.button{display:inline-flex;gap:8px;align-items:center;padding:8px 16px;border:1px solid #94a3b8;border-radius:7px;background:#fff;font-weight:550}
.Primary,.Destructive{border-color:#0000;background:var(--brand);color:#fff}.Destructive{background:${TONES.Critical}}.Tertiary{border-color:#0000;background:none;color:var(--brand)}td .button{padding:0 8px}
@media(max-width:520px){body{padding:16px}.split{flex-direction:column}.split>*{flex:auto!important}}`;
