"""The names that people give zones, as the lexer spells them."""


def _table(text: str) -> dict[str, str]:
    rows = (row.split(":") for row in text.split("|"))
    return {" ".join(name.split()): key.strip() for key, names in rows for name in names.split(",")}


ABBREVIATIONS = _table(
    """America/New_York: et, est, edt | America/Chicago: ct, cst, cdt | America/Denver: mt, mtn, mst, mdt
    | America/Los_Angeles: pt, pac, pst, pdt | America/Anchorage: akst, akdt | Pacific/Honolulu: hst
    | America/Halifax: adt, ast | America/Sao_Paulo: brt | UTC: utc, zulu | Europe/London: gmt, bst
    | CET: cet, cest, mez, mesz | Europe/Athens: eet, eest | Europe/Moscow: msk | Africa/Lagos: wat
    | Africa/Johannesburg: sast | Asia/Dubai: gst | Asia/Karachi: pkt | Asia/Kolkata: ist | Asia/Bangkok: ict
    | Asia/Jakarta: wib | Asia/Singapore: sgt | Asia/Kuala_Lumpur: myt | Asia/Hong_Kong: hkt | Asia/Manila: pht
    | Asia/Tokyo: jst | Asia/Seoul: kst | Australia/Perth: awst | Australia/Adelaide: acst, acdt
    | Australia/Sydney: aest, aedt, aet | Pacific/Auckland: nzst, nzdt, nzt"""
)
ALSO_WORDS = _table(  # zones only in capitals
    """Africa/Nairobi: eat | Africa/Maputo: cat | Europe/Lisbon: wet, west | America/Buenos_Aires: art
    | America/Bogota: cot | Asia/Jerusalem: idt | Europe/Istanbul: trt"""
)
REGIONS = _table(
    """America/New_York: eastern | America/Chicago: central | America/Denver: mountain
    | America/Los_Angeles: pacific | America/Halifax: atlantic | Europe/London: british, greenwich mean
    | CET: central european, central europe, european | Europe/Berlin: german | Europe/Athens: eastern european
    | Europe/Lisbon: western european | Europe/Paris: french | Europe/Dublin: irish | Europe/Amsterdam: dutch
    | Europe/Zurich: swiss | Europe/Madrid: spanish | Europe/Rome: italian | Europe/Warsaw: polish
    | Europe/Stockholm: swedish | Europe/Helsinki: finnish | Europe/Oslo: norwegian | Europe/Copenhagen: danish
    | Europe/Lisbon: portuguese | Europe/Vienna: austrian | Europe/Brussels: belgian | Europe/Prague: czech
    | Europe/Athens: greek | Europe/Istanbul: turkish | Europe/Kyiv: ukrainian | Europe/Bucharest: romanian
    | Africa/Lagos: nigerian, west african | Africa/Nairobi: kenyan | Africa/Johannesburg: south african
    | Asia/Jerusalem: israeli | Asia/Tokyo: japanese | Asia/Seoul: korean | Asia/Shanghai: chinese
    | Asia/Manila: philippine | America/Sao_Paulo: brazilian | America/Bogota: colombian
    | Asia/Kolkata: indian | Asia/Dubai: gulf | Australia/Sydney: australian eastern"""
)
PLACES = _table(
    """America/New_York: new york, east coast, ny, nyc, boston, dc, washington dc, atlanta, miami, philadelphia,
    pittsburgh, florida, raleigh, brooklyn, manhattan, ohio
    | America/Toronto: toronto, montreal, ottawa
    | America/Chicago: chicago, houston, dallas, austin, texas, omaha, minneapolis, nashville, new orleans, kansas
    city
    | America/Denver: denver, boulder, colorado, utah, salt lake city | America/Edmonton: calgary
    | America/Phoenix: phoenix, arizona, az | America/Vancouver: vancouver | America/Anchorage: alaska
    | America/Los_Angeles: los angeles, west coast, la, sf, san francisco, bay area, california, seattle, portland,
    san diego, palo alto, oakland, las vegas
    | Pacific/Honolulu: hawaii | America/Mexico_City: mexico city, cdmx
    | America/Sao_Paulo: sao paulo, brazil, brasilia, rio | America/Bogota: bogota, colombia
    | America/Buenos_Aires: buenos aires, argentina | America/Santiago: chile | America/Lima: peru
    | Europe/London: london, uk, england, scotland, wales, edinburgh, glasgow, manchester, bristol, leeds, cardiff,
    belfast, united kingdom
    | Europe/Dublin: dublin, ireland | Europe/Lisbon: lisbon, portugal | Europe/Madrid: madrid, barcelona, spain
    | Europe/Paris: paris, france | Europe/Berlin: berlin, munich, munchen, frankfurt, hamburg, germany
    | Europe/Amsterdam: amsterdam, netherlands | Europe/Brussels: brussels, belgium
    | Europe/Zurich: zurich, geneva, switzerland | Europe/Vienna: vienna, austria | Europe/Rome: rome, milan, italy
    | Europe/Stockholm: stockholm, sweden | Europe/Oslo: oslo, norway | Europe/Copenhagen: copenhagen, denmark
    | Europe/Warsaw: warsaw, poland, krakow | Europe/Prague: prague
    | Europe/Bucharest: bucharest, romania | Europe/Budapest: budapest, hungary | Europe/Helsinki: helsinki, finland
    | Europe/Athens: greece | Europe/Kyiv: kyiv, ukraine | Europe/Istanbul: istanbul, turkey, turkiye
    | Asia/Jerusalem: israel, tel aviv | Africa/Cairo: cairo, egypt | Africa/Lagos: lagos, nigeria, west africa
    | Africa/Nairobi: nairobi, kenya, east africa | Africa/Johannesburg: johannesburg, cape town, south africa
    | Asia/Dubai: dubai, uae, abu dhabi | Asia/Riyadh: riyadh, saudi | Asia/Karachi: pakistan
    | Asia/Kolkata: india, mumbai, delhi, new delhi, bangalore, bengaluru, hyderabad, chennai, pune
    | Asia/Singapore: singapore, sg | Asia/Hong_Kong: hong kong, hk
    | Asia/Shanghai: china, beijing, shanghai, shenzhen | Asia/Taipei: taipei, taiwan
    | Asia/Manila: manila, philippines | Asia/Ho_Chi_Minh: vietnam, hanoi | Asia/Bangkok: bangkok, thailand
    | Asia/Tokyo: tokyo, japan, osaka | Asia/Seoul: seoul, korea | Australia/Sydney: sydney, canberra
    | Australia/Melbourne: melbourne | Australia/Brisbane: brisbane, queensland | Australia/Perth: perth
    | Australia/Adelaide: adelaide | Pacific/Auckland: auckland, wellington, new zealand, nz"""
)
COUNTRIES = [  # dialling code, domain and zone
    row.split()
    for row in """44 uk Europe/London, 353 ie Europe/Dublin, 351 pt Europe/Lisbon, 33 fr Europe/Paris,
    49 de Europe/Berlin, 31 nl Europe/Amsterdam, 32 be Europe/Brussels, 34 es Europe/Madrid, 39 it Europe/Rome,
    41 ch Europe/Zurich, 43 at Europe/Vienna, 45 dk Europe/Copenhagen, 46 se Europe/Stockholm, 47 no Europe/Oslo,
    48 pl Europe/Warsaw, 420 cz Europe/Prague, 358 fi Europe/Helsinki, 30 gr Europe/Athens, 90 tr Europe/Istanbul,
    972 il Asia/Jerusalem, 971 ae Asia/Dubai, 91 in Asia/Kolkata, 65 sg Asia/Singapore, 852 hk Asia/Hong_Kong,
    86 cn Asia/Shanghai, 81 jp Asia/Tokyo, 82 kr Asia/Seoul, 61 au Australia/Sydney, 64 nz Pacific/Auckland,
    27 za Africa/Johannesburg, 234 ng Africa/Lagos, 254 ke Africa/Nairobi, 55 br America/Sao_Paulo,
    52 mx America/Mexico_City""".split(",")
]
