/** The Slovak act 351/2022 and the Czech act 424/2023, from which micro-enterprises are exempt. */
export const ACCESSIBILITY_SK = `
<p>Chceme, aby v obchode {shop.name} mohol nakúpiť každý. Toto vyhlásenie opisuje, ako plníme požiadavky zákona č. 351/2022 Z. z. o prístupnosti výrobkov a služieb pre osoby so zdravotným postihnutím. Naším cieľom je úroveň AA pravidiel WCAG 2.2.</p>
<h2>Ako obchod funguje</h2>
<p>Tovar nájdete v kategóriách alebo vyhľadávaním a vložíte ho do košíka. Objednávka má tri kroky: košík, doprava s platbou a vaše údaje. Potvrdenie dostanete e-mailom.</p>
<ul>
<li>Obchod možno ovládať klávesnicou a nakúpiť sa dá aj bez JavaScriptu.</li>
<li>Nadpisy, tlačidlá a polia formulárov majú názvy pre čítače obrazovky. Chyby opisujeme slovami.</li>
<li>Stránky sa prispôsobia zväčšenému textu aj úzkej obrazovke a majú svetlý a tmavý vzhľad.</li>
<li>Striedanie ponúk možno zastaviť. Ak máte v zariadení zapnuté obmedzenie animácií, samo sa nespustí.</li>
</ul>
<h2>Známe obmedzenia</h2>
<p>Niektoré obrázky nemusia mať podrobný opis a niektoré videá titulky. Súbory na stiahnutie, mapy a stránky platobných brán nemusia byť plne prístupné. Obchod neprešiel nezávislým auditom prístupnosti.</p>
<h2>Narazili ste na prekážku?</h2>
<p>Napíšte na {shop.email} alebo zavolajte na číslo {shop.phone}. Informácie vám poskytneme inak a s objednávkou pomôžeme. Obrátiť sa môžete aj na Slovenskú obchodnú inšpekciu (<a href="https://www.soi.sk">www.soi.sk</a>).</p>
<h2>Poskytovateľ služby</h2>
<p>{company.details}</p>`;

export const ACCESSIBILITY_CS = `
<p>Chceme, aby v obchodě {shop.name} mohl nakoupit každý. Toto prohlášení popisuje, jak plníme zákon č. 424/2023 Sb., o požadavcích na přístupnost některých výrobků a služeb. Naším cílem je úroveň AA pravidel WCAG 2.2.</p>
<h2>Jak obchod funguje</h2>
<p>Zboží najdete v kategoriích nebo vyhledáváním a vložíte je do košíku. Objednávka má tři kroky: košík, doprava s platbou a vaše údaje. Potvrzení dostanete e-mailem.</p>
<ul>
<li>Obchod lze ovládat klávesnicí a nakoupit se dá i bez JavaScriptu.</li>
<li>Nadpisy, tlačítka a pole formulářů mají názvy pro čtečky obrazovky. Chyby popisujeme slovy.</li>
<li>Stránky se přizpůsobí zvětšenému textu i úzké obrazovce a mají světlý a tmavý vzhled.</li>
<li>Střídání nabídek lze zastavit. Pokud máte v zařízení zapnuté omezení animací, samo se nespustí.</li>
</ul>
<h2>Známá omezení</h2>
<p>Některé obrázky nemusejí mít podrobný popis a některá videa titulky. Soubory ke stažení, mapy a stránky platebních bran nemusejí být plně přístupné. Obchod neprošel nezávislým auditem přístupnosti.</p>
<h2>Narazili jste na překážku?</h2>
<p>Napište na {shop.email} nebo zavolejte na číslo {shop.phone}. Informace vám poskytneme jinak a s objednávkou pomůžeme. Obrátit se můžete i na Českou obchodní inspekci (<a href="https://coi.gov.cz">coi.gov.cz</a>).</p>
<h2>Poskytovatel služby</h2>
<p>{company.details}</p>`;
