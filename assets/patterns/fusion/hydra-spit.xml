<?xml version="1.0"?>
<!-- Each head spits a short spray. Three heads cross their fire, so break the nearest scale first. It comes twice at a high rank. -->
<bulletml xmlns="http://www.asahi-net.or.jp/~cs8k-cyu/bulletml">
  <action label="top">
    <repeat>
      <times>1+$rank*1.6</times>
      <action>
        <fire>
          <direction type="aim">-14</direction>
          <speed>1.7</speed>
          <bullet label="petal"/>
        </fire>
        <repeat>
          <times>2</times>
          <action>
            <fire>
              <direction type="sequence">14</direction>
              <speed>1.7</speed>
              <bullet label="petal"/>
            </fire>
          </action>
        </repeat>
        <wait>24</wait>
      </action>
    </repeat>
  </action>
</bulletml>
