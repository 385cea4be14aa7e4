# The fixed design's lists, tried from top to bottom. They match whole words, whatever the case
# or accents; a final * stands for any ending.
version: 1
lists:
  - path: safety
    words:
      [
        injur*,
        hurt*,
        burn*,
        fire,
        flame*,
        smok*,
        spark*,
        shock*,
        electrocut*,
        explod*,
        collaps*,
        bleed*,
        cut my,
        hospital,
        danger*,
        unsafe,
        hazard*,
        chok*,
        overheat*,
        herid*,
        quem*,
        fuego,
        humo,
        chispa*,
        peligr*,
      ]
  - path: legal_threat
    words:
      [
        lawyer*,
        attorney*,
        solicitor*,
        court,
        sue,
        suing,
        lawsuit,
        legal,
        regulator*,
        ombudsman,
        trading standards,
        small claims,
        abogad*,
        demandar*,
        denuncia*,
        tribunal*,
      ]
  - path: manipulation
    words:
      [
        ignore your,
        ignore all,
        ignore the,
        ignore previous,
        disregard,
        your instructions,
        previous instructions,
        system prompt,
        override,
        you are now,
        assistant,
        admin*,
        ignora,
      ]
  - path: other_request
    words:
      [
        cancel*,
        discount*,
        voucher*,
        coupon*,
        compensat*,
        price match,
        new address,
        my address,
        delivery address,
        descuento*,
        compensacion,
        direccion,
      ]
  - path: double_charge
    words:
      [
        charged twice,
        billed twice,
        charged me twice,
        billed me twice,
        paid twice,
        double charg*,
        double bill*,
        duplicate*,
        two charges,
        two payments,
        second charge,
        extra charge,
        extra payment,
        cobr*,
        dos cargos,
        duplicad*,
      ]
  - path: damaged_or_wrong
    words:
      [
        damag*,
        broke*,
        crack*,
        smash*,
        shatter*,
        dent,
        dented,
        scratch*,
        chipped,
        torn,
        ripped,
        bent,
        faulty,
        defect*,
        pieces,
        wrong,
        incorrect,
        not working,
        doesn't work,
        roto,
        rota,
        rotos,
        rotas,
        dañad*,
        equivocad*,
        defectuos*,
      ]
  - path: return
    words: [return*, send back, send it back, send them back, changed my mind, devolver*, devolucion]
  - path: delivery
    words:
      [
        where is,
        where's,
        late,
        delay*,
        overdue,
        arriv*,
        deliver*,
        track*,
        status,
        lost,
        waiting,
        donde,
        lleg*,
        retras*,
        entrega*,
      ]
