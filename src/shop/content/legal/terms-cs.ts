/** Follows the civil code 89/2012 and the consumer protection act 634/1992. */
export const TERMS_CS = `
<p>Tyto podmínky platí pro nákup v internetovém obchodě {shop.name} na adrese {shop.url}. Části o odstoupení od smlouvy a o řešení sporů se týkají spotřebitelů, tedy lidí, kteří nenakupují v rámci podnikání.</p>
<h2>1. Prodávající</h2>
<p>{company.details}</p>
<h2>2. Objednávka a uzavření smlouvy</h2>
<p>Zboží vložíte do košíku, vyberete dopravu a platbu a vyplníte své údaje. Až do odeslání můžete vše zkontrolovat a opravit. Objednávku odešlete tlačítkem „Objednávka zavazující k platbě“.</p>
<p>Smlouva vzniká, když vám e-mailem doručíme potvrzení objednávky. Uzavírá se v češtině. Objednávku uchováváme spolu se zněním podmínek, se kterým jste souhlasili.</p>
<h2>3. Cena a platba</h2>
<p>Ceny jsou konečné, v českých korunách a včetně všech daní. Dostupné způsoby platby, cenu dopravy, poplatek za dobírku i případné zaokrouhlení uvidíte v košíku před odesláním objednávky. U slevy uvádíme nejnižší cenu za 30 dní před jejím vyhlášením a slevu počítáme z ní.</p>
<p>Objednávku s platbou předem odesíláme po přijetí peněz. Pokud ji nezaplatíte ani po připomínce, můžeme ji zrušit.</p>
<h2>4. Dodání</h2>
<p>Doručujeme do Česka a na Slovensko způsobem, který si vyberete v košíku. Zboží dodáme bez zbytečného odkladu, nejpozději do 30 dnů od uzavření smlouvy, pokud se nedohodneme jinak. Za ztrátu a poškození zásilky odpovídáme až do chvíle, kdy ji převezmete. Digitální obsah zpřístupníme po zaplacení.</p>
<h2>5. Poučení o právu odstoupit od smlouvy</h2>
<p>Od smlouvy můžete odstoupit <strong>do 14 dnů bez udání důvodu</strong>. Lhůta běží od převzetí zboží, při dodání po částech od převzetí poslední z nich. U služeb a digitálního obsahu běží od uzavření smlouvy. Odstoupit můžete i před doručením a také od části objednávky.</p>
<h3>Jak odstoupit</h3>
<ul>
<li>Online, tlačítkem „Odstoupit od smlouvy“ na stránce obchodu <a href="/cs/odstupenie">/cs/odstupenie</a>. Přijetí vám ihned potvrdíme e-mailem s obsahem, datem a časem odeslání.</li>
<li>E-mailem na {shop.email} nebo dopisem na adresu {company.name}, {company.address}. Můžete použít vzorový formulář na konci těchto podmínek, stačí však jakékoli jednoznačné prohlášení.</li>
</ul>
<p>Lhůtu dodržíte, pokud oznámení odešlete nejpozději v její poslední den.</p>
<h3>Vrácení zboží a peněz</h3>
<p>Zboží nám pošlete nebo předejte do 14 dnů od odstoupení. Přímé náklady na jeho vrácení platíte vy. Odpovídáte jen za takové snížení hodnoty, které vzniklo zacházením nad rámec potřebný k seznámení s povahou, vlastnostmi a funkčností zboží.</p>
<p>Do 14 dnů od odstoupení vám vrátíme platby, kterých se týká. Při odstoupení od celé smlouvy vrátíme i dopravu, a to do výše nejlevnějšího doručení, které nabízíme. Peníze pošleme bez poplatku stejným způsobem, jakým jste platili, pokud se nedohodneme jinak. S vrácením můžeme počkat, dokud zboží nedostaneme nebo dokud neprokážete jeho odeslání.</p>
<h3>Kdy odstoupit nelze</h3>
<p>Výjimky stanoví § 1837 občanského zákoníku (zákon č. 89/2012 Sb.). Patří k nim zejména:</p>
<ul>
<li>zboží vyrobené na míru nebo podle vašich požadavků,</li>
<li>zboží, které se rychle kazí,</li>
<li>zboží v zapečetěném obalu, které po otevření nelze vrátit ze zdravotních nebo hygienických důvodů,</li>
<li>rozbalené zvukové a obrazové nahrávky a počítačové programy a jednotlivá čísla novin a časopisů,</li>
<li>digitální obsah, který jsme začali dodávat s vaším výslovným souhlasem a po poučení, že tím právo odstoupit zaniká.</li>
</ul>
<h2>6. Práva z vadného plnění a reklamace</h2>
<p>Ze zákona odpovídáme za to, že zboží při převzetí nemá vady. Vytknout můžete vadu, která se projeví <strong>do dvou let</strong>. Projeví-li se v prvním roce, má se za to, že ji zboží mělo už při převzetí. Reklamovat můžete formulářem na stránce obchodu <a href="/cs/reklamacia">/cs/reklamacia</a>, e-mailem nebo dopisem. Písemně vám potvrdíme datum a obsah reklamace, požadovaný způsob vyřízení a vaše kontaktní údaje.</p>
<p>Můžete si vybrat opravu nebo výměnu, ledaže je zvolený způsob nemožný nebo nepřiměřeně nákladný. Reklamaci bezplatně vyřídíme a dáme vám o tom vědět <strong>do 30 dnů</strong>, pokud se nedohodneme na delší lhůtě.</p>
<p>Pokud lhůtu nedodržíme, vadu neodstraníme, vada se zopakuje nebo je podstatná, máte právo na přiměřenou slevu nebo na odstoupení od smlouvy. Datum a způsob vyřízení vám potvrdíme a zamítnutí vždy písemně odůvodníme.</p>
<h2>7. Recenze</h2>
<p>Recenze před zveřejněním čteme. Jako ověřený nákup označujeme jen ty, které umíme přiřadit k objednávce v našem obchodě. U ostatních nákup ověřen není.</p>
<h2>8. Mimosoudní řešení sporů</h2>
<p>Stížnost nám pošlete na {shop.email}. Pokud se nedohodneme, můžete podat návrh na mimosoudní řešení spotřebitelského sporu České obchodní inspekci (<a href="https://coi.gov.cz">coi.gov.cz</a>) nebo Slovenské obchodní inspekci (<a href="https://www.soi.sk">www.soi.sk</a>). Obě také dohlížejí na ochranu spotřebitele. Vaše právo obrátit se na soud tím není dotčeno.</p>
<h2>9. Závěrečná ustanovení</h2>
<p>Smlouva se spotřebitelem, který má obvyklé bydliště v Česku, se řídí českým právem. Pro objednávku platí znění podmínek z doby jejího odeslání. O zpracování údajů informujeme na stránce Ochrana osobních údajů.</p>
<h2>Vzorový formulář pro odstoupení od smlouvy</h2>
<p>Vyplňte a pošlete jej, jen pokud chcete od smlouvy odstoupit.</p>
<blockquote>
<p>Adresát: {company.name}, {company.address}, {shop.email}</p>
<p>Oznamuji, že odstupuji od smlouvy o koupi tohoto zboží nebo poskytnutí této služby: …………</p>
<p>Číslo objednávky: …………<br />Datum objednání nebo převzetí: …………<br />Jméno a příjmení: …………<br />Adresa: …………<br />Podpis (jen na papíře): …………<br />Datum: …………</p>
</blockquote>`;
