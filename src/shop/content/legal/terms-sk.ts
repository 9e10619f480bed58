/** Follows the consumer protection act 108/2024 and §§ 619–623 of the civil code 40/1964. */
export const TERMS_SK = `
<p>Tieto podmienky platia pre nákup v internetovom obchode {shop.name} na adrese {shop.url}. Časti o odstúpení od zmluvy a o riešení sporov sa týkajú spotrebiteľov, teda ľudí, ktorí nenakupujú v rámci podnikania.</p>
<h2>1. Predávajúci</h2>
<p>{company.details}</p>
<p>Dozor vykonáva Slovenská obchodná inšpekcia (<a href="https://www.soi.sk">www.soi.sk</a>).</p>
<h2>2. Objednávka a uzavretie zmluvy</h2>
<p>Tovar vložíte do košíka, vyberiete dopravu a platbu a vyplníte svoje údaje. Až do odoslania môžete všetko skontrolovať a opraviť. Objednávku odošlete tlačidlom „Objednávka s povinnosťou platby“.</p>
<p>Zmluva vzniká, keď vám e-mailom doručíme potvrdenie objednávky. Uzatvára sa v slovenčine. Objednávku uchovávame spolu so znením podmienok, s ktorým ste súhlasili.</p>
<h2>3. Cena a platba</h2>
<p>Ceny sú konečné a zahŕňajú všetky dane. Dostupné spôsoby platby, cenu dopravy, poplatok za dobierku aj prípadné zaokrúhlenie uvidíte v košíku pred odoslaním objednávky. Pri zľave uvádzame najnižšiu cenu za 30 dní pred jej vyhlásením a zľavu počítame z nej.</p>
<p>Objednávku s platbou vopred odosielame po prijatí peňazí. Ak ju nezaplatíte ani po pripomienke, môžeme ju zrušiť.</p>
<h2>4. Dodanie</h2>
<p>Doručujeme na Slovensko a do Česka spôsobom, ktorý si vyberiete v košíku. Tovar dodáme bez zbytočného odkladu, najneskôr do 30 dní od uzavretia zmluvy, ak sa nedohodneme inak. Za stratu a poškodenie zásielky zodpovedáme až do chvíle, keď ju prevezmete. Digitálny obsah sprístupníme po zaplatení.</p>
<h2>5. Poučenie o práve odstúpiť od zmluvy</h2>
<p>Od zmluvy môžete odstúpiť <strong>do 14 dní bez udania dôvodu</strong>. Lehota plynie od prevzatia tovaru, pri dodaní po častiach od prevzatia poslednej z nich. Pri službách a digitálnom obsahu plynie od uzavretia zmluvy. Odstúpiť môžete aj pred doručením a aj od časti objednávky.</p>
<h3>Ako odstúpiť</h3>
<ul>
<li>Online, funkciou „Odstúpiť od zmluvy tu“ na stránke obchodu <a href="/odstupenie">/odstupenie</a>. Prijatie vám hneď potvrdíme e-mailom s obsahom, dátumom a časom odoslania.</li>
<li>E-mailom na {shop.email} alebo listom na adresu {company.name}, {company.address}. Môžete použiť vzorový formulár na konci týchto podmienok, stačí však akékoľvek jednoznačné vyhlásenie.</li>
</ul>
<p>Lehotu dodržíte, ak oznámenie odošlete najneskôr v jej posledný deň.</p>
<h3>Vrátenie tovaru a peňazí</h3>
<p>Tovar nám pošlite alebo odovzdajte do 14 dní od odstúpenia. Priame náklady na jeho vrátenie platíte vy. Zodpovedáte len za také zníženie hodnoty, ktoré vzniklo zaobchádzaním nad rámec potrebný na zistenie vlastností a funkčnosti tovaru.</p>
<p>Do 14 dní od doručenia odstúpenia vám vrátime platby, ktorých sa týka. Pri odstúpení od celej zmluvy vrátime aj dopravu, a to do výšky najlacnejšieho bežného doručenia, ktoré ponúkame. Peniaze pošleme bez poplatku tým istým spôsobom, akým ste platili, ak sa nedohodneme inak. S vrátením môžeme počkať, kým tovar dostaneme alebo kým preukážete jeho odoslanie.</p>
<h3>Kedy odstúpiť nemožno</h3>
<p>Výnimky určuje § 19 zákona č. 108/2024 Z. z. o ochrane spotrebiteľa. Patrí k nim najmä:</p>
<ul>
<li>tovar vyrobený na mieru alebo podľa vašich požiadaviek,</li>
<li>tovar, ktorý sa rýchlo kazí,</li>
<li>tovar v ochrannom obale, ktorý po otvorení nemožno vrátiť zo zdravotných alebo hygienických dôvodov,</li>
<li>rozbalené zvukové a obrazové záznamy a softvér a jednotlivé čísla periodickej tlače,</li>
<li>digitálny obsah, ktorý sme začali dodávať s vaším výslovným súhlasom a po vašom vyhlásení, že viete o strate práva odstúpiť.</li>
</ul>
<h2>6. Zodpovednosť za vady a reklamácie</h2>
<p>Zo zákona zodpovedáme za vady, ktoré mal tovar pri dodaní a ktoré sa prejavia <strong>do dvoch rokov</strong>. Vadu nám oznámte do dvoch mesiacov od jej zistenia: formulárom na stránke obchodu <a href="/reklamacia">/reklamacia</a>, e-mailom alebo listom. Prijatie vám ihneď písomne potvrdíme a uvedieme lehotu, v ktorej vadu odstránime.</p>
<p>Môžete si vybrať opravu alebo výmenu, ibaže je zvolený spôsob nemožný alebo neprimerane nákladný. Po prvej oprave sa doba našej zodpovednosti jednorazovo predlžuje o 12 mesiacov. Vadu odstránime bezplatne <strong>do 30 dní</strong>; dlhšie len z objektívneho dôvodu, ktorý nevieme ovplyvniť.</p>
<p>Ak vadu neodstránime, ak sa zopakuje alebo ak je závažná, máte právo na primeranú zľavu alebo na odstúpenie od zmluvy. Zamietnutie reklamácie vždy písomne odôvodníme.</p>
<h2>7. Recenzie</h2>
<p>Recenzie pred zverejnením čítame. Ako overený nákup označujeme len tie, ktoré vieme priradiť k objednávke v našom obchode. Pri ostatných nákup overený nie je.</p>
<h2>8. Mimosúdne riešenie sporov</h2>
<p>Ak nie ste spokojní s vybavením reklamácie alebo si myslíte, že sme porušili vaše práva, pošlite nám žiadosť o nápravu na {shop.email}. Ak ju zamietneme alebo neodpovieme do 30 dní, môžete podať návrh na alternatívne riešenie sporu Slovenskej obchodnej inšpekcii (<a href="https://www.soi.sk">www.soi.sk</a>) alebo inému subjektu zo zoznamu Ministerstva hospodárstva SR. Vaše právo obrátiť sa na súd tým nie je dotknuté.</p>
<h2>9. Záverečné ustanovenia</h2>
<p>Zmluva sa riadi slovenským právom. Spotrebiteľ tým nestráca ochranu, ktorú mu dávajú záväzné predpisy štátu jeho obvyklého pobytu. Pre objednávku platí znenie podmienok z času jej odoslania. O spracúvaní údajov informujeme na stránke Ochrana osobných údajov.</p>
<h2>Vzorový formulár na odstúpenie od zmluvy</h2>
<p>Vyplňte a pošlite ho, len ak chcete od zmluvy odstúpiť.</p>
<blockquote>
<p>Komu: {company.name}, {company.address}, {shop.email}</p>
<p>Oznamujem, že odstupujem od zmluvy o dodaní tohto tovaru alebo poskytnutí tejto služby: …………</p>
<p>Číslo objednávky: …………<br />Dátum objednania alebo prevzatia: …………<br />Meno a priezvisko: …………<br />Adresa: …………<br />Podpis (len na papieri): …………<br />Dátum: …………</p>
</blockquote>`;
